#include "metrics/sweep.hpp"

#include "fit/requirements.hpp"

namespace r2lab {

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

  std::vector<int> sizes(highest.degree);
  for (int degree = 1; degree <= highest.degree; ++degree) sizes[degree - 1] = first + degree;
  const Outcome<std::vector<NestedScores>> fits = nested_scores(*fit, sizes, *sample, dataset.test_sample(), folding);
  if (!fits) return fits.problem();
  for (const NestedScores& scores : *fits) sweep.degrees.push_back({scores.k - first, scores});
  sweep.best_degree = best_by(*fits, &NestedScores::q2);
  sweep.best_adjusted_degree = best_by(*fits, &NestedScores::adjusted_r2);
  return sweep;
}

}  // namespace r2lab
