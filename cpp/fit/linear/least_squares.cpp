#include "fit/linear/least_squares.hpp"

namespace r2lab {

namespace {

void add_offset(const LeastSquares& fit, const Rows& rows, Slice slice, double sign, BlockColumn& column) {
  BlockColumn offset;
  fit.basis->fill_offset(rows, slice, offset);
  column.add_combination(std::array{Wide{sign * fit.response.scale()}}, &offset, slice.count);
}

double working_deviation(const LeastSquares& fit, int freedom) {
  return std::sqrt(fit.factor.norms.back().hi / freedom);
}

/// The standard error of a coefficient's `value` for a working deviation of 1.
double unit_error(const LeastSquares& fit, const Coefficient& coefficient) {
  double error = 0;
  for (int j = 0; j < fit.size(); ++j) {
    const double along = dot(coefficient.gradient.data(), fit.factor.transform[j], j + 1).hi;
    error = std::hypot(error, along / std::sqrt(fit.factor.norms[j].hi));
  }
  return error;
}

/// How many ε of its size a computed curve may be off by.
constexpr double curve_rounding = 16;

}  // namespace

double value_of(const Coefficient& coefficient) {
  const double value = std::ldexp(coefficient.value, coefficient.exponent);
  return coefficient.value == 0 || std::isnormal(value) ? value : missing;
}

bool is_rounding(double error, double level, double spread) {
  // Spreadsheets write 15 digits. Errors of that size count too, unless they are a visible share of the spread.
  const double from_digits = std::min(1e-15 * std::hypot(level, spread), unseen_error * spread);
  return error <= std::max(from_digits, std::hypot(epsilon * level, curve_rounding * epsilon * spread));
}

LeastSquares::LeastSquares(SharedBasis shared, const Sample& sample)
    : basis(std::move(shared)),
      response(basis->fits_log_y ? Axis::log(sample.y) : Axis::linear(sample.y, sample.y_range, basis->has_intercept)),
      weight_exponent(sample.weight_exponent),
      multipliers(size()),
      projections(size()) {
  const int k = size();
  const auto fill = [&](Slice slice, Block& block) {
    basis->fill(sample, slice, block);
    load_response(sample, slice, block.back());
  };
  Design design{k + 1, basis->has_intercept, basis->resolutions, fill};
  factor = orthogonalize(design, sample);
  if (rank() < k && !design.resolutions.empty() && !sample.weights.empty()) {
    // The rounding of heavy rows can hide what light ones show, so collinearity must hold without the weights too.
    factor = orthogonalize(design, Sample({sample.x, sample.y}));
    if (rank() == k) design.resolutions = {};
    factor = orthogonalize(design, sample);
  }
  for (int j = 0; j < k; ++j) projections[j] = -factor.transform[k][j];
  double total = 0;
  for (int j = k - 1; j >= 0; --j) {
    add_multiple(projections.data(), -projections[j], factor.transform[j], j);
    total += square(projections[j].hi) * factor.norms[j].hi;
  }
  // A term below the error of the arithmetic is 0: a cubic through points on a line has no x³. An exact fit has been
  // refined to the full width of a double-double.
  const double residual = factor.norms[k].hi;
  const double dust = square(0x1p-74) * residual + square(0x1p-96) * total;
  for (int j = 0; j < k; ++j) {
    if (square(projections[j].hi) * factor.norms[j].hi <= dust) projections[j] = {};
    add_multiple(multipliers.data(), projections[j], factor.transform[j], j + 1);
  }
}

int LeastSquares::rank() const {
  int rank = 0;
  while (rank < size() && factor.norms[rank].hi > 0) ++rank;
  return rank;
}

Solution LeastSquares::solution() const {
  Solution solution{multipliers, response.exponent};
  if (size() > 0) solution.multipliers[0] += Wide{response.offset()};
  return solution;
}

double LeastSquares::explained(int first, int end) const {
  double sum = 0;
  for (int j = first; j < end; ++j) sum += square(projections[j].hi) * factor.norms[j].hi;
  return std::ldexp(sum, 2 * response.exponent + weight_exponent);
}

double LeastSquares::residual_sum() const {
  return std::ldexp(factor.norms.back().hi, 2 * response.exponent + weight_exponent);
}

double LeastSquares::gain_over(const LeastSquares& other) const {
  const Wide before = other.factor.norms.back();
  return (before - factor.norms.back()).hi / before.hi;
}

bool LeastSquares::leaves_only_rounding(const Sample& sample) const {
  double level = basis->has_intercept ? mean() * response.scale() : 0;
  if (basis->has_offset) level = curve_rounding * sample.y_range.magnitude() * response.scale();
  if (basis->fits_log_y) level = 1;  // Rounding y moves ln y by ε, whatever its size.
  double variation = 0;
  for (int j = basis->has_intercept ? 1 : 0; j < size(); ++j)
    variation += square(projections[j].hi) * factor.norms[j].hi;
  const auto root_mean = [&](double sum) { return std::sqrt(sum / sample.scaled_total_weight); };
  return is_rounding(root_mean(factor.norms.back().hi), level, root_mean(variation));
}

double LeastSquares::deviation(int freedom) const {
  return std::ldexp(working_deviation(*this, freedom), root_exponent());
}

double LeastSquares::standard_error(const Coefficient& coefficient, int freedom) const {
  return std::ldexp(working_deviation(*this, freedom) * unit_error(*this, coefficient), coefficient.exponent);
}

double LeastSquares::face_value_error(const Coefficient& coefficient) const {
  return std::ldexp(unit_error(*this, coefficient), coefficient.exponent - root_exponent());
}

double LeastSquares::variance_inflation(const Coefficient& slope, double spread, const Sample& sample) const {
  const double working_spread = std::ldexp(spread, slope.exponent - response.exponent);
  return square(unit_error(*this, slope) * working_spread) * sample.scaled_total_weight;
}

void LeastSquares::load_response(const Rows& rows, Slice slice, BlockColumn& column) const {
  response.load(slice.of(rows.y), column);
  if (basis->has_offset) add_offset(*this, rows, slice, -1, column);
}

void LeastSquares::load_fitted(const Rows& rows, Slice slice, Block& block) const {
  basis->fill(rows, slice, block);
  block.back().fill(0, slice.count);
  if (basis->has_offset) add_offset(*this, rows, slice, 1, block.back());
  block.back().add_combination(multipliers, block.data(), slice.count);
}

void LeastSquares::load_residuals(const Rows& rows, Slice slice, Block& block) const {
  basis->fill(rows, slice, block);
  load_response(rows, slice, block.back());
  block.back().add_combination({factor.transform[size()], multipliers.size()}, block.data(), slice.count);
}

BlockColumn& LeastSquares::make_variances(Block& block, int rows) const {
  apply_transform(factor, size(), block, rows);
  auto& sums = block[0].hi;
  if (size() == 0) sums.fill(0);
  for (int j = 0; j < size(); ++j) {
    const double inverse_norm = 1 / factor.norms[j].hi;
    for (int i = 0; i < rows; ++i) sums[i] = (j == 0 ? 0 : sums[i]) + square(block[j].hi[i]) * inverse_norm;
  }
  return block[0];
}

Numbers LeastSquares::predict(const Rows& points) const {
  Numbers fitted(points.count());
  Block block = make_block();
  for_each_slice(points.count(), [&](Slice slice) {
    load_fitted(points, slice, block);
    response.restore(block.back(), std::span(fitted).subspan(slice.first, slice.count));
  });
  for (double& value : fitted) value = finite_or_missing(value);
  return fitted;
}

}  // namespace r2lab
