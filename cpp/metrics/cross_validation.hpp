#pragma once

#include "fit/regression.hpp"
#include "metrics/statistic.hpp"

namespace r2lab {

struct Folding {
  /// 0 for leave-one-out, which as many folds as rows also are.
  int folds = 0;
  double seed = 1;
};

struct CrossValidation {
  Statistic q2;
  Statistic press;
  /// Undefined for leave-one-out.
  Statistic folds;
};

CrossValidation cross_validate(const Regression& regression, double sst, Folding folding);

/// Entry j of these is for the fit on functions 0 to j alone, as a lower degree is. Errors are on y's own scale.

/// Σw·e² over rows that the fit has not seen.
Statistics prediction_errors(const LeastSquares& fit, const Rows& rows);

/// PRESS: Σw·e² with each row predicted by a fit without its fold.
Statistics out_of_fold_errors(const LeastSquares& fit, const Sample& sample, Folding folding);

}  // namespace r2lab
