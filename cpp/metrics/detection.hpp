#pragma once

#include "metrics/summary.hpp"

namespace r2lab {

/// The least amounts of x that a straight calibration can detect and measure (ICH Q2).
struct DetectionLimits {
  /// 3.3 s/|b| and 10 s/|b|.
  Statistic detection;
  Statistic quantitation;
  /// s: the standard deviation of one reading of the standard nearest x = 0.
  Statistic deviation;
  Statistic slope;
};

DetectionLimits detection_limits(const Regression& regression, const Summary& summary);

}  // namespace r2lab
