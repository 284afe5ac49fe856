#pragma once

#include "fit/regression.hpp"
#include "metrics/statistic.hpp"

namespace r2lab {

/// The extra-sum-of-squares F test of a curve for each series against one curve for all. Sums are on the scale that
/// was fitted.
struct SeriesComparison {
  double separate_sse = 0;
  double common_sse = 0;
  int numerator_freedom = 0;
  int denominator_freedom = 0;
  Statistic f_statistic;
  Statistic p_value;
};

/// The series have the same predictors, and are all weighted in the same way.
Outcome<SeriesComparison> compare_series(const std::vector<const Dataset*>& series, const Model& model);

}  // namespace r2lab
