#pragma once

#include "fit/regression.hpp"
#include "metrics/score.hpp"

namespace r2lab {

struct Summary : Variation {
  /// Linear least squares on y with an intercept, for which the textbook identities hold.
  bool is_ordinary = false;
  /// How many parameters were fitted.
  int k = 0;
  std::vector<std::string> names;
  Numbers coefficients;
  double origin = 0;
  Statistics standard_errors;
  /// The signed correlation of x and y, where there is one x.
  Statistic pearson_r;
  Statistic adjusted_r2;
  Statistic uncentered_r2;
  Statistic log_scale_r2;
  Statistic residual_standard_error;
  Statistic aicc;
  /// These four are for error bars taken at face value.
  std::optional<Statistics> scatter_standard_errors;
  Statistic chi_squared;
  Statistic reduced_chi_squared;
  Statistic chi_squared_p_value;
};

Outcome<Summary> summarize(const Regression& regression);

/// R² of a linear fit with an intercept, on the scale that was fitted.
Statistic linear_r_squared(const LeastSquares& fit);

Statistic adjusted_r_squared(const Statistic& r2, int n, int parameters);

/// The residual standard error on the scale that was fitted. Undefined when the curve must pass through every point.
Statistic residual_deviation(const Regression& regression);

/// As `residual_deviation`, but also undefined when the residuals are only rounding, and so no yardstick.
Statistic noise_deviation(const Regression& regression);

/// What tests and intervals take for the error of a point of weight 1, on the scale that was fitted.
struct ErrorScale {
  /// 1 for error bars, and otherwise the residual standard error.
  Statistic deviation;
  /// As `deviation`, but undefined where it is only rounding.
  Statistic noise;
  /// Infinite for error bars, which makes t normal.
  double freedom = 0;
};

ErrorScale error_scale(const Regression& regression);

}  // namespace r2lab
