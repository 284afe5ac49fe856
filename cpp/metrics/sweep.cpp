#include "metrics/sweep.hpp"

#include "fit/requirements.hpp"
#include "metrics/summary.hpp"

namespace r2lab {
namespace {

/// The lowest degree whose score is the highest, to within rounding.
Statistic best_by(const std::vector<DegreeScores>& degrees, Statistic DegreeScores::* field) {
  constexpr double tie = 1e-13;
  const DegreeScores* best = &degrees.front();
  for (const DegreeScores& scores : degrees) {
    const double leader = *(best->*field);
    if (*(scores.*field) > leader + tie * (1 - leader) + 4 * epsilon) best = &scores;
  }
  return (best->*field).then(best->degree);
}

}  // namespace

Outcome<Sweep> sweep(const Dataset& dataset, ModelOptions highest, Folding folding) {
  Sweep sweep;
  const Outcome<Sample> sample = dataset.training_sample(sweep.notes);
  if (!sample) return sample.problem();
  const int first = highest.intercept ? 1 : 0;
  const int asked = highest.degree;
  highest.degree = std::max(1, count_distinct_x(*sample, first + asked, !highest.intercept) - first);
  const Outcome<LeastSquares> fit = fit_model({"polynomial", highest}, *sample);
  if (!fit) return fit.problem();
  if (highest.degree < asked) sweep.notes.push_back({"sweep_stopped", {{"degree", highest.degree}}});

  const int k = fit->size();
  Variation variation;
  variation.sst = highest.intercept ? fit->explained(1, k) + fit->residual_sum() : fit_mean(*sample).residual_sum();
  if (!is_in_range(variation, *sample)) return Problem{"out_of_range"};
  const double sst = variation.sst;
  const Statistics press = out_of_fold_errors(*fit, *sample, folding);
  const Sample test = dataset.test_sample();
  const Statistics test_errors = test.count() > 0 ? prediction_errors(*fit, test) : Statistics(k);
  const double test_sst = test.count() > 0 ? fit_mean(test).residual_sum() : 0;

  for (int size = first + 1; size <= k; ++size) {
    Statistic r2 = r_squared(fit->explained(size, k) + fit->residual_sum(), sst);
    if (highest.intercept) r2 = r2.then(std::min(1.0, fit->explained(1, size) / sst));
    sweep.degrees.push_back({
        .degree = size - first,
        .r2 = r2,
        .adjusted_r2 = adjusted_r_squared(r2, sample->count(), size),
        .q2 = r2.then(press[size - 1].then(r_squared(*press[size - 1], sst))),
        .test_r2 = test_errors[size - 1].then(r_squared(*test_errors[size - 1], test_sst)),
    });
  }
  sweep.best_degree = best_by(sweep.degrees, &DegreeScores::q2);
  sweep.best_adjusted_degree = best_by(sweep.degrees, &DegreeScores::adjusted_r2);
  return sweep;
}

}  // namespace r2lab
