#include "fit/linear/linear_basis.hpp"
#include "fit/model.hpp"
#include "fit/requirements.hpp"

namespace r2lab {
namespace {

/// Collinearity is judged against the rounding of the raw values, so that kelvin beside celsius is collinear, even
/// after a spreadsheet has cut both to 15 digits. The cap keeps a column that varies only in its last digits usable.
double resolution(const Range& range, const Axis& axis) {
  const double spread = range.max * axis.scale() - range.min * axis.scale();
  return std::min(16 * epsilon * (range.magnitude() * axis.scale()), spread / 1024);
}

Outcome<SharedBasis> prepare(const Sample& sample, const ModelOptions& options) {
  const int predictors = count_of(sample.x);
  const int first = options.intercept ? 1 : 0;
  if (const Check problem = require_rows(sample, first + predictors)) return *problem;
  std::vector<Axis> axes(predictors);
  for (int j = 0; j < predictors; ++j) axes[j] = Axis::linear(sample.x[j], sample.x_ranges[j], options.intercept);
  auto basis = std::make_shared<LinearBasis>(axes, options.intercept);
  basis->resolutions.resize(basis->size);
  for (int j = 0; j < predictors; ++j) basis->resolutions[first + j] = resolution(sample.x_ranges[j], axes[j]);
  return SharedBasis(std::move(basis));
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
