#include "fit/linear/pointwise.hpp"

namespace r2lab {

Predictions predictions(const LeastSquares& fit, const Rows& rows) {
  Predictions result{Numbers(rows.count()), Numbers(rows.count())};
  const double unit = 1 / fit.response.scale();
  Block block = fit.make_block();
  BlockColumn observed;
  for_each_slice(rows.count(), [&](Slice slice) {
    fit.load_fitted(rows, slice, block);
    fit.response.restore(block.back(), std::span(result.fitted).subspan(slice.first, slice.count));
    if (!fit.response.logarithmic) fit.response.load(slice.of(rows.y), observed);
    for (int i = 0; i < slice.count; ++i) {
      const int row = slice.first + i;
      // Subtracted before rounding, so that a residual far smaller than y keeps its digits.
      const double residual =
          fit.response.logarithmic ? rows.y[row] - result.fitted[row] : (observed[i] - block.back()[i]).hi * unit;
      result.fitted[row] = finite_or_missing(result.fitted[row]);
      result.residuals[row] = finite_or_missing(residual);
    }
  });
  return result;
}

void for_each_leverage(const LeastSquares& fit, const Sample& sample,
                       const std::function<void(int, double, double)>& visit) {
  const double weight_scale = std::ldexp(1.0, -fit.weight_exponent);
  const double unit = std::ldexp(1.0, fit.root_exponent());
  Block block = fit.make_block();
  for_each_slice(sample.count(), [&](Slice slice) {
    fit.load_residuals(sample, slice, block);
    const BlockColumn& variances = fit.make_variances(block, slice.count);
    for (int i = 0; i < slice.count; ++i) {
      const int row = slice.first + i;
      const double weight = sample.weight(row) * weight_scale;
      visit(row, weight * variances.hi[i], block.back().hi[i] * std::sqrt(weight) * unit);
    }
  });
}

Band band_around(const LeastSquares& fit, const Rows& points, double margin, Column weights) {
  const double weight_scale = std::ldexp(1.0, -fit.weight_exponent);
  const double working_margin = std::ldexp(margin, -fit.root_exponent());
  Band band{Numbers(points.count()), Numbers(points.count())};
  Block block = fit.make_block();
  BlockColumn edge;
  for_each_slice(points.count(), [&](Slice slice) {
    fit.load_fitted(points, slice, block);
    auto& variances = fit.make_variances(block, slice.count).hi;
    for (int i = 0; i < slice.count && !weights.empty(); ++i) {
      const double weight = weights[slice.first + i];
      variances[i] += weight > 0 ? 1 / (weight * weight_scale) : missing;
    }
    const auto write = [&](Numbers& target, double reach) {
      for (int i = 0; i < slice.count; ++i) {
        edge.set(i, block.back()[i] + Wide{reach == 0 ? 0 : reach * std::sqrt(variances[i])});
      }
      const std::span<double> values = std::span(target).subspan(slice.first, slice.count);
      fit.response.restore(edge, values);
      for (double& value : values) value = finite_or_missing(value);
    };
    write(band.lower, -working_margin);
    write(band.upper, working_margin);
  });
  return band;
}

}  // namespace r2lab
