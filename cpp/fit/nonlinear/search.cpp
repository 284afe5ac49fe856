#include "fit/nonlinear/search.hpp"

namespace r2lab {
namespace {

/// Starts are sought on a sketch of at most this many points, and only the finalists see every row.
constexpr int bins = 64;
/// One bin is for x = 0, and two are for the ends.
constexpr int sampled_landmarks = bins - 3;
constexpr int max_starts = 12;
constexpr int max_finalists = 3;

/// The ends of u and its values in a spread of rows, in order.
Numbers landmarks_of(const Numbers& u) {
  Numbers values{0, 1};
  const int stride = (count_of(u) - 1) / sampled_landmarks + 1;
  for (int row = 0; row < count_of(u); row += stride) values.push_back(std::clamp(u[row], 0.0, 1.0));
  return sorted_distinct(values);
}

/// The weighted mean point of the rows from each landmark up to the next. The first bin is for x = 0.
Points sketch_of(const Points& points, const Numbers& landmarks) {
  std::array<double, bins> starts{};
  std::fill(std::ranges::copy(landmarks, starts.begin() + 1).out, starts.end(), infinity);
  std::array<double, bins> u{};
  std::array<double, bins> y{};
  std::array<double, bins> weights{};
  for (int row = 0; row < count_of(points.u); ++row) {
    // A binary search without branches, which rows in random order would defeat.
    int bin = 0;
    for (int half = bins / 2; half > 0; half /= 2) bin += static_cast<int>(starts[bin + half] <= points.u[row]) * half;
    const double weight = points.weights.empty() ? 1 : points.weights[row];
    u[bin] += weight * points.u[row];
    y[bin] += weight * points.y[row];
    weights[bin] += weight;
  }
  Points sketch;
  sketch.total = points.total;
  for (int bin = 0; bin < count_of(u); ++bin) {
    if (weights[bin] == 0) continue;
    sketch.u.push_back(u[bin] / weights[bin]);
    sketch.y.push_back(y[bin] / weights[bin]);
    sketch.weights.push_back(weights[bin]);
  }
  return sketch;
}

struct Ranked {
  double value;
  int row;
};

std::vector<Ranked> by_error(const std::vector<Trial>& trials) {
  std::vector<Ranked> order(trials.size());
  for (int i = 0; i < count_of(trials); ++i) order[i] = {trials[i].sse, i};
  std::ranges::sort(order, {}, &Ranked::value);
  return order;
}

/// The shapes that do better than their neighbours in a scan.
std::vector<Trial> dips_of(const Curve& curve, const Points& points, const Numbers& landmarks) {
  std::vector<Trial> dips;
  for (const Curve::Scan& scan : curve.scans(landmarks)) {
    Trial previous;
    bool falling = false;
    for (const Shape& shape : scan) {
      const Trial trial = project(curve, points, {.shape = shape}, false);
      if (falling && trial.sse >= previous.sse) dips.push_back(previous);
      falling = trial.sse < previous.sse;
      previous = trial;
    }
    if (falling) dips.push_back(previous);
  }
  return dips;
}

/// A minimum wins a tie with a run that was still creeping towards it.
void keep_better(Trial& best, const Trial& other) {
  const auto handicapped = [](const Trial& trial) { return trial.sse * (trial.converged ? 1 : 1 + 1e-9); };
  if (handicapped(other) < handicapped(best)) best = other;
}

}  // namespace

Trial search(const Curve& curve, const Points& points) {
  const Numbers landmarks = landmarks_of(points.u);
  const bool is_large = count_of(points.u) > bins;
  const Points sketch = is_large ? sketch_of(points, landmarks) : Points();
  const Points& few = is_large ? sketch : points;

  const std::vector<Trial> dips = dips_of(curve, few, landmarks);
  Trial best;
  std::vector<Trial> ends;
  for (const Ranked& dip : by_error(dips)) {
    if (count_of(ends) == max_starts) break;
    Trial end = descend(curve, few, dips[dip.row]);
    if (!is_large) keep_better(best, end);
    // A run that is lost on the sketch may not be on the whole data, where it starts again.
    if (!end.converged) end = {dips[dip.row].shape, dips[dip.row].floor, dips[dip.row].amplitude, end.sse};
    ends.push_back(end);
  }
  if (!is_large) return best;

  const std::vector<Ranked> order = by_error(ends);
  int finalists = 0;
  for (int i = 0; i < count_of(order) && finalists < max_finalists; ++i) {
    const bool is_same_end = i > 0 && order[i].value <= order[i - 1].value * (1 + 1e-6);
    if (is_same_end) continue;
    if (best.converged && order[i].value > 1.2 * order[0].value) break;
    keep_better(best, descend(curve, points, ends[order[i].row]));
    ++finalists;
  }
  return best;
}

}  // namespace r2lab
