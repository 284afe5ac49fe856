#include "metrics/score.hpp"

#include "fit/linear/linear_basis.hpp"
#include "fit/requirements.hpp"

namespace r2lab {
namespace {

/// Weighted means of y − predicted.
struct Errors {
  double mean;
  double mean_absolute;
  double root_mean_square;
};

Errors errors_of(const Sample& sample, Column predicted, int exponent) {
  const double scale = std::ldexp(1.0, -exponent);
  const double weight_scale = std::ldexp(1.0, -sample.weight_exponent);
  std::array<Wide, 3> totals{};
  for_each_slice(sample.count(), [&](Slice slice) {
    std::array<double, 3> sums{};
    for (int row = slice.first; row < slice.first + slice.count; ++row) {
      const double error = sample.y[row] * scale - predicted[row] * scale;
      const double weighted = sample.weight(row) * weight_scale * error;
      sums = {sums[0] + weighted, sums[1] + std::abs(weighted), sums[2] + weighted * error};
    }
    for (int i = 0; i < 3; ++i) totals[i] += Wide{sums[i]};
  });
  const auto mean = [&](int i) { return totals[i].hi / sample.scaled_total_weight; };
  return {mean(0) / scale, mean(1) / scale, std::sqrt(mean(2)) / scale};
}

}  // namespace

LeastSquares fit_mean(const Sample& sample) {
  return {std::make_shared<LinearBasis>(std::vector<Axis>(), true), sample};
}

bool is_in_range(const Variation& variation, const Sample& sample) {
  return (std::isnormal(variation.sst) || sample.y_range.is_constant()) && std::isnormal(sample.total_weight()) &&
         std::isfinite(variation.sst + variation.ssr + variation.sse + variation.remainder + variation.rmse);
}

// The least-squares line of y on the predictions holds both spreads and the correlation, free of cancellation.
Score compare(const Sample& sample, Column predicted) {
  const Sample pairs({{predicted}, sample.y, sample.weights});
  const Axis axis = Axis::linear(predicted, pairs.x_ranges[0], true);
  const LeastSquares line(std::make_shared<LinearBasis>(std::vector{axis}, true), pairs);
  const Errors errors = errors_of(sample, predicted, std::max(axis.exponent, line.response.exponent));
  const double root_weight = std::sqrt(sample.total_weight());
  const double explained = line.explained(1, 2);

  Score score;
  score.n = sample.count();
  score.mean_y = line.mean();
  score.mean_predicted = (Wide{axis.offset()} - line.factor.transform[1][0]).hi / axis.scale();
  score.sst = explained + line.residual_sum();
  score.sd_y = std::sqrt(score.sst) / root_weight;
  score.sd_predicted = std::sqrt(line.factor.norms[1].hi / sample.scaled_total_weight) / axis.scale();
  score.rmse = errors.root_mean_square;
  score.mae = errors.mean_absolute;
  score.sse = square(score.rmse * root_weight);

  const double slope = std::ldexp(line.projections[1].hi, line.response.exponent - axis.exponent);
  const double spread = square(score.sd_predicted * root_weight);
  const double bias = square(errors.mean * root_weight);
  score.ssr = spread + bias;
  score.remainder = 2 * ((slope - 1) * spread - bias);
  score.r2 = r_squared(score.sse, score.sst);
  score.bias_loss = score.r2.then(bias / score.sst);
  score.squared_correlation =
      score.r2.then(line.rank() < 2 ? Statistic(undefined::constant_predictions) : explained / score.sst);
  score.correlation = score.squared_correlation.then(std::copysign(std::sqrt(explained / score.sst), slope));
  score.scale_loss = score.correlation.then(square(*score.correlation - score.sd_predicted / score.sd_y));
  return score;
}

Outcome<Score> score(const Dataset& dataset) {
  std::vector<Note> notes;
  const Outcome<Sample> sample = dataset.training_sample(notes);
  if (!sample) return sample.problem();
  if (const Check problem = require_rows(*sample, 1)) return *problem;
  Score score = compare(*sample, sample->x[0]);
  if (!is_in_range(score, *sample)) return Problem{"out_of_range"};
  score.notes = std::move(notes);
  return score;
}

}  // namespace r2lab
