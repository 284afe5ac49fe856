#include "fit/linear/linear_basis.hpp"

namespace r2lab {
namespace {

/// Collinearity is judged against the rounding of the raw values, so that kelvin beside celsius is collinear, even
/// after a spreadsheet has cut both to 15 digits. The cap keeps a column that varies only in its last digits usable.
double resolution(const Range& range, const Axis& axis) {
  const double spread = range.max * axis.scale() - range.min * axis.scale();
  return std::min(16 * epsilon * (range.magnitude() * axis.scale()), spread / 1024);
}

}  // namespace

LinearBasis::LinearBasis(std::vector<Axis> axes, bool has_intercept)
    : Basis(count_of(axes) + (has_intercept ? 1 : 0), has_intercept), axes_(std::move(axes)) {}

void LinearBasis::fill(const Rows& rows, Slice slice, Block& block) const {
  if (has_intercept) block[0].fill(1, slice.count);
  for (int j = 0; j < count_of(axes_); ++j) axes_[j].load(slice.of(rows.x[j]), block[first_predictor() + j]);
}

Parameters LinearBasis::parameters(const Solution& solution, std::optional<double> /*origin*/) const {
  Parameters parameters;
  for (int j = 0; j < size; ++j) {
    WideVector gradient(size);
    gradient[j] = {1};
    const int predictor = j - first_predictor();
    if (predictor < 0) {
      for (int i = 1; i < size; ++i) gradient[i] = {-axes_[i - 1].offset()};
    }
    const int exponent = predictor < 0 ? 0 : -axes_[predictor].exponent;
    parameters.coefficients.push_back(linear_coefficient(std::move(gradient), solution, exponent));
  }
  return parameters;
}

Problem LinearBasis::dependence(int function, const Sample& sample) const {
  const int column = function - first_predictor();
  return {"collinear_predictors", {{"column", column}, {"constant", sample.x_ranges[column].is_constant()}}};
}

SharedBasis LinearBasis::refit(const Sample& /*sample*/) const { return std::make_shared<LinearBasis>(*this); }

std::shared_ptr<LinearBasis> predictor_basis(const Sample& sample, bool has_intercept) {
  const int predictors = count_of(sample.x);
  const int first = has_intercept ? 1 : 0;
  std::vector<Axis> axes(predictors);
  for (int j = 0; j < predictors; ++j) axes[j] = Axis::linear(sample.x[j], sample.x_ranges[j], has_intercept);
  auto basis = std::make_shared<LinearBasis>(axes, has_intercept);
  basis->resolutions.resize(basis->size);
  for (int j = 0; j < predictors; ++j) basis->resolutions[first + j] = resolution(sample.x_ranges[j], axes[j]);
  return basis;
}

}  // namespace r2lab
