#include "fit/linear/linear_basis.hpp"

namespace r2lab {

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

}  // namespace r2lab
