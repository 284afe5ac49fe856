#include "metrics/score.hpp"

#include "fit/linear/linear_basis.hpp"
#include "fit/linear/pairing.hpp"
#include "fit/requirements.hpp"

namespace r2lab {
namespace {

/// An SSR below this share of SST is the square of a rounding error.
constexpr double flat_share = 1e-28;
/// A remainder below this share of SST is rounding.
constexpr double remainder_share = 1e-12;

}  // namespace

void complete(Variation& variation, const Sample& sample, bool errors_are_rounding) {
  const double sst = variation.sst;
  const double sd_y = std::sqrt(sst) / std::sqrt(sample.total_weight());
  variation.ssr_over_sst = variation.r2.then(variation.ssr / sst);
  // The rounding of a y far larger than its variation may still show in R².
  variation.is_exact = errors_are_rounding && (sst == 0 || variation.rmse <= unseen_error * sd_y);
  variation.is_flat = sst == 0 ? variation.is_exact : variation.ssr < flat_share * sst;
  variation.adds_up = variation.is_exact || std::abs(variation.remainder) <= remainder_share * sst;
}

LeastSquares fit_mean(const Sample& sample) {
  return {std::make_shared<LinearBasis>(std::vector<Axis>(), true), sample};
}

bool is_in_range(const Variation& variation, const Sample& sample) {
  return (std::isnormal(variation.sst) || sample.y_range.is_constant()) && std::isnormal(sample.total_weight()) &&
         std::isfinite(variation.sst + variation.ssr + variation.sse + variation.remainder + variation.rmse);
}

Score compare(const Sample& sample, Column predicted) {
  const Pairing pairing = pair_with(sample, predicted);
  const Differences& errors = pairing.differences;
  const double root_weight = std::sqrt(sample.total_weight());

  Score score;
  score.n = sample.count();
  score.mean_y = pairing.mean_y;
  score.mean_predicted = pairing.mean_x;
  score.sst = pairing.explained + pairing.residual;
  score.sd_y = std::sqrt(score.sst) / root_weight;
  score.sd_predicted = pairing.sd_x;
  if (score.n > 1) {
    const double correction = std::sqrt(score.n / (score.n - 1.0));
    score.sample_sd_y = correction * score.sd_y;
    score.sample_sd_predicted = correction * score.sd_predicted;
  }
  score.rmse = errors.root_mean_square;
  score.mae = errors.mean_absolute;
  score.sse = square(score.rmse * root_weight);

  const double spread = square(score.sd_predicted * root_weight);
  const double bias = square(errors.mean * root_weight);
  score.ssr = spread + bias;
  score.remainder = 2 * ((pairing.slope - 1) * spread - bias);
  score.r2 = r_squared(score.sse, score.sst);
  score.bias_loss = score.r2.then(bias / score.sst);
  score.squared_correlation =
      score.r2.then(pairing.is_x_constant ? Statistic(undefined::constant_predictions) : pairing.explained / score.sst);
  score.correlation =
      score.squared_correlation.then(std::copysign(std::sqrt(*score.squared_correlation), pairing.slope));
  score.scale_loss = score.correlation.then(square(*score.correlation - score.sd_predicted / score.sd_y));
  complete(score, sample, is_rounding(score.rmse, score.mean_y, score.sd_y));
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

Outcome<RowScores> score_rows(const Dataset& dataset) {
  std::vector<Note> notes;
  const Outcome<Sample> sample = dataset.training_sample(notes);
  if (!sample) return sample.problem();
  const Score whole = sample->count() > 0 ? compare(*sample, sample->x[0]) : Score();
  const Rows& rows = dataset.rows();
  RowScores result{Numbers(rows.count()), Numbers(rows.count()), Numbers(rows.count())};
  for (int row = 0; row < rows.count(); ++row) {
    const double observed = rows.y[row];
    const double predicted = rows.x[0][row];
    result.residuals[row] = finite_or_missing(observed - predicted);
    result.z_observed[row] = finite_or_missing((observed - whole.mean_y) / whole.sd_y);
    result.z_predicted[row] = finite_or_missing((predicted - whole.mean_predicted) / whole.sd_predicted);
  }
  return result;
}

}  // namespace r2lab
