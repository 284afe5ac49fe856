#pragma once

#include "fit/linear/basis.hpp"
#include "fit/linear/factor.hpp"

namespace r2lab {

/// A coefficient in the user's units; NaN if it does not fit a double.
double value_of(const Coefficient& coefficient);

/// Errors below this share of y's standard deviation do not show in R².
inline constexpr double unseen_error = 1e-9;

/// Whether errors with this root mean square are only rounding. Rounding y moves it by ε of its `level`, and rounding
/// x and the curve adds some ε of the curve's `spread` about that level.
bool is_rounding(double error, double level, double spread);

/// The weighted least-squares fit of y on a basis. With y as a last column after the basis functions, one factor
/// holds the solution, the residual sum of squares, and the fit on every leading part of the basis.
struct LeastSquares {
  LeastSquares() = default;
  LeastSquares(SharedBasis basis, const Sample& sample);

  [[nodiscard]] int size() const { return basis->size; }
  /// How many leading functions are independent. The fit on more than these is not unique.
  [[nodiscard]] int rank() const;
  [[nodiscard]] Solution solution() const;

  // Results, in the user's units.

  /// The weighted mean of y. The basis must have an intercept.
  [[nodiscard]] double mean() const { return (projections[0] + Wide{response.offset()}).hi / response.scale(); }

  /// Sums of squares are on the scale that was fitted: y, or ln y.
  /// What the orthogonal functions from `first` up to `end` explain.
  [[nodiscard]] double explained(int first, int end) const;
  [[nodiscard]] double residual_sum() const;
  /// 1 − this residual sum over that of another fit to the same y. A result near 0 keeps its digits.
  [[nodiscard]] double gain_over(const LeastSquares& other) const;
  /// Whether the residuals are only rounding. The sample is the one that was fitted.
  [[nodiscard]] bool leaves_only_rounding(const Sample& sample) const;
  /// Whether y rises with the second function, once the first is allowed for.
  [[nodiscard]] bool rises() const { return projections[1].hi >= 0; }

  /// The residual standard error, on the scale that was fitted.
  [[nodiscard]] double deviation(int freedom) const;
  [[nodiscard]] double standard_error(const Coefficient& coefficient, int freedom) const;
  /// The standard error if each weight is exactly 1/σ², whatever the scatter.
  [[nodiscard]] double face_value_error(const Coefficient& coefficient) const;
  /// A slope's variance, over what it would be if its predictor, which has this standard deviation, were alone.
  [[nodiscard]] double variance_inflation(const Coefficient& slope, double spread, const Sample& sample) const;

  /// The curve at these points, on y's own scale.
  [[nodiscard]] Numbers predict(const Rows& points) const;

  // The rest is in working units, in which y and the weights are scaled by powers of two to lie near 1.

  /// What takes the root of a weighted sum of squares to the user's units, as a power of two.
  [[nodiscard]] int root_exponent() const { return response.exponent + weight_exponent / 2; }
  /// Room for the basis functions and a last column. There are two even where no function is fitted.
  [[nodiscard]] Block make_block() const { return Block(std::max(size(), 1) + 1); }
  /// y in working units, less the basis's offset.
  void load_response(const Rows& rows, Slice slice, BlockColumn& column) const;
  /// Each of these uses such a block, and leaves its result in working units.
  /// The basis functions, then the fitted values.
  void load_fitted(const Rows& rows, Slice slice, Block& block) const;
  /// The basis functions, then the residuals.
  void load_residuals(const Rows& rows, Slice slice, Block& block) const;
  /// Turns the basis functions into the variance of the fitted value for a deviation of 1, and returns that column.
  BlockColumn& make_variances(Block& block, int rows) const;

  SharedBasis basis;
  Axis response;
  int weight_exponent = 0;
  Factor factor;
  /// Of the basis functions, and of the orthogonal functions, in working units.
  WideVector multipliers;
  WideVector projections;
};

}  // namespace r2lab
