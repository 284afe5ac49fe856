#pragma once

#include "fit/dataset.hpp"
#include "fit/linear/least_squares.hpp"
#include "metrics/statistic.hpp"

namespace r2lab {

/// How y's variation about its mean divides. Sums and means are weighted.
struct Variation {
  int n = 0;
  double mean_y = 0;
  double sst = 0;
  double ssr = 0;
  double sse = 0;
  /// SST − SSR − SSE = 2Σe(ŷ − ȳ).
  double remainder = 0;
  Statistic r2;
  Statistic squared_correlation;
  double rmse = 0;
  /// Equal to R² only where the sums add up.
  Statistic ssr_over_sst;
  /// Whether the errors are only rounding, so that SSE, RMSE, MAE and the remainder stand for 0.
  bool is_exact = false;
  /// Whether the predictions differ from y's mean only by rounding, so that SSR stands for 0.
  bool is_flat = false;
  /// Whether SST = SSR + SSE, to within rounding.
  bool adds_up = false;
  std::vector<Note> notes;
};

struct Score : Variation {
  Statistic correlation;
  /// R² = r² − bias_loss − scale_loss.
  Statistic bias_loss;
  Statistic scale_loss;
  double mae = 0;
  double mean_predicted = 0;
  double sd_y = 0;
  double sd_predicted = 0;
  /// The same two over n − 1, which one row does not have.
  std::optional<double> sample_sd_y;
  std::optional<double> sample_sd_predicted;
};

/// Share of y's variation about its mean that is removed; negative when the mean predicts better.
inline Statistic r_squared(double error_sum, double sst) {
  return sst == 0 ? Statistic(undefined::constant_y) : 1 - error_sum / sst;
}

/// Sets the ratio and the flags, which follow from the other fields.
void complete(Variation& variation, const Sample& sample, bool errors_are_rounding);

/// The fit of y by its mean alone, whose residual sum is SST.
LeastSquares fit_mean(const Sample& sample);

/// Whether the sums of squares fit a double.
bool is_in_range(const Variation& variation, const Sample& sample);

/// Compares the sample's y with a column of predictions for its rows.
Score compare(const Sample& sample, Column predicted);

/// Scores the dataset's one x column as predictions of its y.
Outcome<Score> score(const Dataset& dataset);

/// For every row of the dataset; NaN where a row has none.
struct RowScores {
  Numbers residuals;
  /// In standard deviations from the mean, both of the training rows.
  Numbers z_observed;
  Numbers z_predicted;
};

Outcome<RowScores> score_rows(const Dataset& dataset);

}  // namespace r2lab
