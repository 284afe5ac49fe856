#pragma once

#include "fit/linear/block.hpp"

namespace r2lab {

/// The power of two that brings `magnitude` near 1. Scaling by it is exact.
int exponent_of(double magnitude);

/// ln(value/centre), without the cancellation of ln value − ln centre. NaN for a negative value.
double log_ratio(double value, double centre);

/// Takes a variable to working units: (value − centre)·2^−exponent exactly, or else ln(value/centre).
/// Centring matters because timestamps near 1.7e9 cancel to noise in raw sums.
struct Axis {
  double centre = 0;
  int exponent = 0;
  bool logarithmic = false;

  /// Centred on one of the values, so that a constant column becomes exactly 0.
  static Axis linear(Column values, const Range& range, bool centred);
  static Axis log(Column values);

  [[nodiscard]] double scale() const { return std::ldexp(1.0, -exponent); }
  /// What centring took away, in working units.
  [[nodiscard]] double offset() const { return logarithmic ? std::log(centre) : centre * scale(); }

  void load(Column values, BlockColumn& working) const;
  void restore(const BlockColumn& working, std::span<double> values) const;
};

}  // namespace r2lab
