// What the engine says of its models and of formulas, as web/engine/bridge.ts declares.
#include <emscripten/bind.h>

#include "expression/computed.hpp"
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

void describe(Fields& put, const expression::Mention& mention) {
  put("column", mention.column);
  describe(put, mention.span);
}

void describe(Fields& put, const expression::Formula& formula) {
  put("mentions", formula.mentions);
  put("logs", formula.logs);
}

void describe(Fields& put, const expression::Measured& column) {
  put.array("values", column.values);
  if (!column.uncertainties.empty()) put.array("uncertainties", column.uncertainties);
}

/// A formula, and which of a table's columns its other names stand for.
struct Reading {
  expression::Formula formula;
  std::vector<std::string> columns;

  [[nodiscard]] int column_called(const std::string& name) const {
    const auto found =
        std::ranges::find_if(columns, [&](const auto& column) { return expression::names_column(name, column); });
    return found == columns.end() ? -1 : static_cast<int>(found - columns.begin());
  }
};

void describe(Fields& put, const Reading& reading) {
  const expression::Formula& formula = reading.formula;
  put("leftColumn", reading.column_called(formula.left_side));
  put("namesakes",
      formula.parameters | std::views::transform([&](const auto& name) { return reading.column_called(name); }));
  put("names", formula.parameters);
  put("variables", formula.variables);
  put("logs", formula.logs);
}

namespace {

val models() { return to_js(model_kinds()); }

val parameter_names(const val& model, int predictors) { return to_js(model_of(model).form(predictors).names); }

val read_formula(const val& model, int predictors, const val& columns) {
  Reading reading{parse_typed(options_of(model), predictors)};
  read(columns, reading.columns);
  const std::optional<expression::Mistake>& mistake = reading.formula.mistake;
  return mistake ? refusal(bad_formula(*mistake)) : to_js(reading);
}

val read_column_formula(const val& text, const val& columns) {
  std::vector<std::string> names;
  read(columns, names);
  const expression::Formula formula = expression::parse_column(string_from_js(text), names);
  return formula.mistake ? refusal(bad_formula(*formula.mistake)) : to_js(formula);
}

/// Only the columns that the formula needs are copied.
val compute_column(const val& text, const val& table, int rows) {
  std::vector<std::string> names;
  std::vector<std::string> definitions;
  read(table["names"], names);
  read(table["formulas"], definitions);
  const expression::ComputedColumn column(string_from_js(text), names, definitions);
  if (const auto& mistake = column.mistake()) return refusal(bad_formula(*mistake));
  std::vector<expression::Measured> inputs;
  for (const int input : column.inputs()) {
    inputs.push_back({column_from_js(table["values"][input]), column_from_js(table["uncertainties"][input])});
  }
  return to_js(column.compute(inputs, rows));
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
  emscripten::function("readColumnFormula", read_column_formula);
  emscripten::function("computeColumn", compute_column);
  emscripten::function("printCurve", curve_of);
}

}  // namespace r2lab::wasm
