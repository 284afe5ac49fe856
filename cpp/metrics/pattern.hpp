#pragma once

#include "fit/regression.hpp"
#include "metrics/statistic.hpp"

namespace r2lab {

/// Whether the points bend away from the curve.
struct Pattern {
  Statistic p_value;
  /// The share of the squared errors that the bend accounts for, beyond what chance would.
  Statistic bend_share;
  /// Whether the curve was tested against the mean at each x, and not against a smooth.
  bool is_lack_of_fit = false;
};

Pattern residual_pattern(const Regression& regression);

}  // namespace r2lab
