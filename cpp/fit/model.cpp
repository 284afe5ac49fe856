#include "fit/model.hpp"

#include <cassert>

namespace r2lab {

// Each is defined in models/.
extern const ModelKind polynomial, multiple, logarithmic, exponential, power, saturation, logistic, dose_response,
    formula;

std::span<const ModelKind* const> model_kinds() {
  static constexpr const ModelKind* kinds[] = {&polynomial, &multiple, &logarithmic,   &exponential, &power,
                                               &saturation, &logistic, &dose_response, &formula};
  return kinds;
}

const ModelKind& Model::definition() const {
  const auto found = std::ranges::find(model_kinds(), kind, &ModelKind::name);
  assert(found != model_kinds().end());
  return **found;
}

Problem bad_formula(const expression::Mistake& mistake) {
  return {"bad_formula",
          {{"reason", mistake.reason}, {"position", mistake.span.position}, {"length", mistake.span.length}}};
}

Outcome<std::string> print_curve(const Model& model, int predictors, expression::Spelling spelling,
                                 const std::string& origin) {
  const Form form = model.form(predictors, origin != "0");
  std::vector<std::string> columns = model.options.variables;
  columns.resize(predictors);
  // The limits are for what users type. A hundred predictors make a longer formula.
  const expression::Limits roomy{.length = 5000, .parameters = 200};
  const bool is_typed = model.definition().traits.has_formula;
  expression::Formula formula = expression::parse(form.formula, columns, is_typed ? expression::Limits() : roomy);
  if (formula.mistake) return bad_formula(*formula.mistake);
  std::vector<std::string> values;
  for (const std::string& name : formula.parameters) {
    const auto place = std::ranges::find(form.names, name) - form.names.begin();
    values.push_back(place == count_of(form.names)       ? origin
                     : place < count_of(spelling.values) ? spelling.values[place]
                                                         : "");
  }
  spelling.values = values;
  return expression::print(formula, spelling);
}

}  // namespace r2lab
