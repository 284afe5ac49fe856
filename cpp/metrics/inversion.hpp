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
  /// The mean of the readings, and their number.
  double y = 0;
  int readings = 0;
  /// Each x in the data's range at which the curve is y, or else the nearest outside it.
  std::vector<InverseSolution> solutions;
  std::vector<Note> notes;
};

/// Of the mean of one sample's readings, of which those that are NaN are left out. `deviations` is empty, or has each
/// reading's own σ.
Inversion invert(const Regression& regression, Column readings, Column deviations, IntervalOptions options);

struct BackCalculation {
  Numbers x;
  Numbers relative_error;
};

/// For these rows of the dataset, the x nearest their own at which the curve gives their y.
BackCalculation back_calculate(const Regression& regression, Column rows);

}  // namespace r2lab
