#include "metrics/detection.hpp"

namespace r2lab {
namespace {

bool is_straight_line(const Regression& regression) {
  const Traits& traits = regression.model.definition().traits;
  return traits.has_degree ? regression.model.options.degree == 1
                           : traits.has_slope_per_predictor && regression.sample.x.size() == 1;
}

/// The mean of 1/w over the rows nearest x = 0, which are the most like a blank.
double variance_near_zero(const Sample& sample) {
  double nearest = infinity;
  for (const double x : sample.x[0]) nearest = std::min(nearest, std::abs(x));
  double sum = 0;
  int count = 0;
  for (int row = 0; row < sample.count(); ++row) {
    if (std::abs(sample.x[0][row]) > nearest) continue;
    sum += 1 / sample.weight(row);
    ++count;
  }
  return sum / count;
}

}  // namespace

DetectionLimits detection_limits(const Regression& regression, const Summary& summary) {
  if (!is_straight_line(regression)) return {};
  const double slope = summary.coefficients.back();
  const Statistic noise = error_scale(regression).noise;
  const Statistic deviation = noise.then(*noise * std::sqrt(variance_near_zero(regression.sample)));
  const Statistic in_x =
      deviation.then(summary.is_flat ? Statistic(undefined::constant_predictions) : *deviation / std::abs(slope));
  return {in_x.then(3.3 * *in_x), in_x.then(10 * *in_x), deviation, slope};
}

}  // namespace r2lab
