#include "fit/linear/pairing.hpp"

#include "fit/linear/least_squares.hpp"
#include "fit/linear/linear_basis.hpp"

namespace r2lab {
namespace {

/// Summed in units of 2^exponent, so that no square overflows.
Differences differences_of(const Sample& sample, Column x, int exponent) {
  const double scale = std::ldexp(1.0, -exponent);
  const double weight_scale = std::ldexp(1.0, -sample.weight_exponent);
  std::array<Wide, 3> totals{};
  for_each_slice(sample.count(), [&](Slice slice) {
    std::array<double, 3> sums{};
    for (int row = slice.first; row < slice.first + slice.count; ++row) {
      const double error = sample.y[row] * scale - x[row] * scale;
      const double weighted = sample.weight(row) * weight_scale * error;
      sums = {sums[0] + weighted, sums[1] + std::abs(weighted), sums[2] + weighted * error};
    }
    for (int i = 0; i < 3; ++i) totals[i] += Wide{sums[i]};
  });
  const auto mean = [&](int i) { return totals[i].hi / sample.scaled_total_weight; };
  return {mean(0) / scale, mean(1) / scale, std::sqrt(mean(2)) / scale};
}

}  // namespace

// The least-squares line of y on x holds both spreads and the correlation, free of cancellation.
Pairing pair_with(const Sample& sample, Column x) {
  const Sample pairs({{x}, sample.y, sample.weights});
  const Axis axis = Axis::linear(x, pairs.x_ranges[0], true);
  const LeastSquares line(std::make_shared<LinearBasis>(std::vector{axis}, true), pairs);
  return {
      .mean_x = (Wide{axis.offset()} - line.factor.transform[1][0]).hi / axis.scale(),
      .mean_y = line.mean(),
      .sd_x = std::sqrt(line.factor.norms[1].hi / sample.scaled_total_weight) / axis.scale(),
      .is_x_constant = line.rank() < 2,
      .slope = std::ldexp(line.projections[1].hi, line.response.exponent - axis.exponent),
      .explained = line.explained(1, 2),
      .residual = line.residual_sum(),
      .differences = differences_of(sample, x, std::max(axis.exponent, line.response.exponent)),
  };
}

}  // namespace r2lab
