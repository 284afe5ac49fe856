#pragma once

#include "fit/linear/basis.hpp"
#include "fit/linear/factor.hpp"

namespace r2lab {

/// The weighted least-squares fit of y on a basis. With y as a last column after the basis functions, one factor
/// holds the solution, the residual sum of squares, and the fit on every leading part of the basis.
struct LeastSquares {
  LeastSquares() = default;
  LeastSquares(SharedBasis basis, const Sample& sample);

  [[nodiscard]] int size() const { return basis->size; }
  /// How many leading functions are independent. The fit on more than these is not unique.
  [[nodiscard]] int rank() const;
  [[nodiscard]] Solution solution() const;

  /// The weighted mean of y. The basis must have an intercept.
  [[nodiscard]] double mean() const { return (projections[0] + Wide{response.offset()}).hi / response.scale(); }

  /// Sums of squares are on the scale that was fitted: y, or ln y.
  /// What the orthogonal functions from `first` up to `end` explain.
  [[nodiscard]] double explained(int first, int end) const;
  [[nodiscard]] double residual_sum() const;
  /// The residual standard error in working units, with the scaled weights.
  [[nodiscard]] double working_deviation(int freedom) const { return std::sqrt(factor.norms.back().hi / freedom); }
  /// The standard error of a coefficient's `value` for a working deviation of 1.
  [[nodiscard]] double unit_error(const Coefficient& coefficient) const;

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

  /// The curve at these points, on y's own scale.
  [[nodiscard]] Numbers predict(const Rows& points) const;

  SharedBasis basis;
  Axis response;
  int weight_exponent = 0;
  Factor factor;
  /// Of the basis functions, and of the orthogonal functions, in working units.
  WideVector multipliers;
  WideVector projections;
};

}  // namespace r2lab
