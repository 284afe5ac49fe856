#include "fit/linear/axis.hpp"

namespace r2lab {
namespace {

/// The median of the first, middle and last, so that one outlier is never the centre.
double typical(Column values) {
  const auto [low, high] = std::minmax(values.front(), values.back());
  return std::clamp(values[values.size() / 2], low, high);
}

}  // namespace

int exponent_of(double magnitude) { return magnitude == 0 ? 0 : std::clamp(std::ilogb(magnitude), -1020, 1020); }

double log_ratio(double value, double centre) {
  const double ratio = value / centre;
  if (ratio > 0.5 && ratio < 2) return std::log1p((value - centre) / centre);
  return std::isnormal(ratio) ? std::log(ratio) : std::log(value) - std::log(centre);
}

Axis Axis::linear(Column values, const Range& range, bool centred) {
  return {.centre = centred ? typical(values) : 0, .exponent = exponent_of(range.magnitude())};
}

Axis Axis::log(Column values) { return {.centre = typical(values), .logarithmic = true}; }

void Axis::load(Column values, BlockColumn& __restrict working) const {
  const int rows = count_of(values);
  if (logarithmic) {
    for (int i = 0; i < rows; ++i) working.set(i, {log_ratio(values[i], centre)});
    return;
  }
  const double factor = scale();
  const double shift = -centre * factor;
  for (int i = 0; i < rows; ++i) working.set(i, exact_sum(values[i] * factor, shift));
}

void Axis::restore(const BlockColumn& __restrict working, std::span<double> values) const {
  const int rows = count_of(values);
  if (logarithmic) {
    // In two halves, since the ratio to the centre may be out of range where the value is not.
    for (int i = 0; i < rows; ++i) {
      const double half = std::exp(working.hi[i] / 2);
      values[i] = centre * half * half;
    }
    return;
  }
  const double unit = 1 / scale();
  const Wide shift{offset()};
  for (int i = 0; i < rows; ++i) values[i] = (working[i] + shift).hi * unit;
}

}  // namespace r2lab
