#pragma once

#include "metrics/summary.hpp"

namespace r2lab {

/// A confidence interval for the R² of the true curve at these x, as `MBESS::ci.R2` gives for fixed predictors.
struct R2Interval {
  Statistic lower;
  Statistic upper;
};

R2Interval r2_interval(const Regression& regression, const Summary& summary, double confidence);

}  // namespace r2lab
