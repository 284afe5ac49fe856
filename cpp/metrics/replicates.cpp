#include "metrics/replicates.hpp"

namespace r2lab {

Outcome<Replicates> replicates(const Dataset& dataset) {
  std::vector<Note> notes;
  const Outcome<Sample> sample = dataset.training_sample(notes);
  if (!sample) return sample.problem();
  const Column x = sample->x[0];
  Replicates result{sorted_distinct({x.begin(), x.end()})};
  result.means = result.deviations = Numbers(result.x.size());
  result.counts.resize(result.x.size());
  // Welford's update, which does not cancel as raw sums of squares do.
  for (int row = 0; row < sample->count(); ++row) {
    const auto place = std::ranges::lower_bound(result.x, x[row]) - result.x.begin();
    const double step = sample->y[row] - result.means[place];
    result.means[place] += step / ++result.counts[place];
    result.deviations[place] += step * (sample->y[row] - result.means[place]);
  }
  for (int place = 0; place < count_of(result.x); ++place) {
    result.deviations[place] = std::sqrt(result.deviations[place] / (result.counts[place] - 1));
  }
  return result;
}

}  // namespace r2lab
