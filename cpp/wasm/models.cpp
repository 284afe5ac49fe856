// What the engine says of its models and of formulas, as web/engine/bridge.ts declares.
#include <emscripten/bind.h>

#include "fit/formula/separated.hpp"
#include "wasm/requests.hpp"
#include "wasm/to_js.hpp"

namespace r2lab::wasm {

void describe(Fields& put, const ModelKind* kind) {
  put("kind", kind->name);
  put("hasDegree", kind->traits.has_degree);
  put("hasInterceptOption", kind->traits.has_intercept_option);
  put("hasLogMethod", kind->traits.has_log_method);
  put("hasFormula", kind->traits.has_formula);
  put("hasSlopePerPredictor", kind->traits.has_slope_per_predictor);
  put("isLinear", kind->traits.is_linear);
  put("canShift", kind->traits.can_shift);
  put("levelsOff", kind->traits.levels_off);
  put("suitsLogX", kind->traits.suits_log_x);
}

void describe(Fields& put, const expression::Span& span) {
  put("position", span.position);
  put("length", span.length);
}

void describe(Fields& put, const expression::Formula& formula) {
  put("names", formula.parameters);
  put("variables", formula.variables);
  put("logs", formula.logs);
}

namespace {

val models() { return to_js(model_kinds()); }

val parameter_names(const val& model, int predictors) { return to_js(model_of(model).form(predictors).names); }

val read_formula(const val& model, int predictors) {
  const expression::Formula formula = parse_typed(options_of(model), predictors);
  return formula.mistake ? refusal(bad_formula(*formula.mistake)) : to_js(formula);
}

val curve_of(const val& model, int predictors, const val& given) {
  constexpr std::array<std::string_view, 3> notations{"text", "latex", "spreadsheet"};
  expression::Spelling spelling;
  read(given["notation"], spelling.notation, notations);
  read(given["variables"], spelling.variables);
  read(given["values"], spelling.values);
  return to_js(print_curve(model_of(model), predictors, spelling, string_from_js(given["origin"])));
}

}  // namespace

EMSCRIPTEN_BINDINGS(models) {
  emscripten::function("models", models);
  emscripten::function("parameterNames", parameter_names);
  emscripten::function("readFormula", read_formula);
  emscripten::function("printCurve", curve_of);
}

}  // namespace r2lab::wasm
