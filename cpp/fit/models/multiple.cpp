#include "fit/linear/linear_basis.hpp"
#include "fit/model.hpp"
#include "fit/requirements.hpp"

namespace r2lab {
namespace {

Outcome<SharedBasis> prepare(const Sample& sample, const ModelOptions& options) {
  const int predictors = count_of(sample.x);
  const int first = options.intercept ? 1 : 0;
  if (const Check problem = require_rows(sample, first + predictors)) return *problem;
  return SharedBasis(predictor_basis(sample, options.intercept));
}

Form form(const ModelOptions& options, int predictors, bool /*is_shifted*/) {
  Form form;
  for (int j = options.intercept ? 0 : 1; j <= predictors; ++j) {
    form.names.push_back('b' + std::to_string(j));
    form.formula += (form.formula.empty() ? "" : " + ") + form.names.back() + (j == 0 ? "" : "*x" + std::to_string(j));
  }
  return form;
}

}  // namespace

extern const ModelKind multiple{
    "multiple", {.has_intercept_option = true, .has_slope_per_predictor = true, .is_linear = true}, form, prepare};

}  // namespace r2lab
