#pragma once

#include <optional>

#include "metrics/summary.hpp"

namespace r2lab {

struct AnovaRow {
  double sum_of_squares = 0;
  int degrees_of_freedom = 0;
  Statistic mean_square;
};

/// On the scale that was fitted. Through the origin the sums are uncentered, as in R.
struct Anova {
  AnovaRow regression;
  AnovaRow residual;
  AnovaRow total;
  bool uncentered = false;
};

/// The distribution of R² when y has nothing to do with the predictors.
struct Chance {
  double mean = 0;
  double percentile95 = 0;
  Numbers r2;
  Numbers density;
};

struct Inference {
  Statistics t_values;
  Statistics p_values;
  Statistics lower_bounds;
  Statistics upper_bounds;
  std::optional<Anova> anova;
  Statistic f_statistic;
  Statistic f_p_value;
  Statistic aic;
  Statistic bic;
  std::optional<Statistics> standardized_coefficients;
  std::optional<Statistics> vif;
  std::optional<Chance> chance;
};

Inference infer(const Regression& regression, const Summary& summary, double confidence);

}  // namespace r2lab
