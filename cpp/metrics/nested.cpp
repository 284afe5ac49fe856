#include "metrics/nested.hpp"

#include "metrics/summary.hpp"

namespace r2lab {

Outcome<std::vector<NestedScores>> nested_scores(const LeastSquares& fit, const std::vector<int>& sizes,
                                                 const Sample& sample, const Sample& test, Folding folding) {
  const int k = fit.size();
  const bool has_intercept = fit.basis->has_intercept;
  Variation variation;
  variation.sst = has_intercept ? fit.explained(1, k) + fit.residual_sum() : fit_mean(sample).residual_sum();
  if (!is_in_range(variation, sample)) return Problem{"out_of_range"};
  const double sst = variation.sst;
  const Statistics press = out_of_fold_errors(fit, sample, folding);
  const Statistics test_errors = test.count() > 0 ? prediction_errors(fit, test) : Statistics(k);
  const double test_sst = test.count() > 0 ? fit_mean(test).residual_sum() : 0;

  std::vector<NestedScores> scores;
  for (const int size : sizes) {
    Statistic r2 = r_squared(fit.explained(size, k) + fit.residual_sum(), sst);
    if (has_intercept) r2 = r2.then(std::min(1.0, fit.explained(1, size) / sst));
    scores.push_back({
        .k = size,
        .r2 = r2,
        .adjusted_r2 = adjusted_r_squared(r2, sample.count(), size),
        .q2 = r2.then(press[size - 1].then(r_squared(*press[size - 1], sst))),
        .test_r2 = test_errors[size - 1].then(r_squared(*test_errors[size - 1], test_sst)),
    });
  }
  return scores;
}

Statistic best_by(const std::vector<NestedScores>& fits, Statistic NestedScores::* field) {
  constexpr double tie = 1e-13;
  int best = 0;
  for (int place = 0; place < count_of(fits); ++place) {
    const double leader = *(fits[best].*field);
    if (*(fits[place].*field) > leader + tie * (1 - leader) + 4 * epsilon) best = place;
  }
  return (fits[best].*field).then(best + 1);
}

}  // namespace r2lab
