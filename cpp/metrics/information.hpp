#pragma once

#include "fit/regression.hpp"
#include "metrics/statistic.hpp"

namespace r2lab {

/// As R's `AIC` and `BIC`: the size of the scatter is estimated, even with error bars, and counts as a parameter.
struct InformationCriteria {
  Statistic aic;
  /// AIC corrected for few rows (Hurvich and Tsai 1989).
  Statistic aicc;
  Statistic bic;
};

InformationCriteria information_criteria(const Regression& regression);

}  // namespace r2lab
