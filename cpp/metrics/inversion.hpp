// x from y, for any model of one predictor.
#pragma once

#include "metrics/bands.hpp"

namespace r2lab {

struct InverseSolution {
  double x = 0;
  /// Where the prediction band crosses y.
  Statistic lower;
  Statistic upper;
  bool extrapolated = false;
};

struct Inversion {
  /// Each x in the data's range at which the curve is y, or else the nearest outside it.
  std::vector<InverseSolution> solutions;
  std::vector<Note> notes;
};

Inversion invert(const Regression& regression, double y, const IntervalOptions& options);

struct BackCalculation {
  Numbers x;
  Numbers relative_error;
};

/// For these rows of the dataset, the x nearest their own at which the curve gives their y.
BackCalculation back_calculate(const Regression& regression, Column rows);

}  // namespace r2lab
