// The search of the built-in curves: descend from each dip in their scans.
#include "fit/nonlinear/descent.hpp"
#include "fit/nonlinear/scanned_curve.hpp"

namespace r2lab {
namespace {

/// Starts are sought on a sketch of at most this many points, and only the finalists see every row.
constexpr int bins = 64;
/// One bin is for x = 0, and two are for the ends.
constexpr int sampled_landmarks = bins - 3;
constexpr int max_starts = 12;

/// The ends of u and its values in a spread of rows, in order.
Numbers landmarks_of(const Points& points) {
  Numbers values{0, 1};
  const int stride = (points.count() - 1) / sampled_landmarks + 1;
  for (int row = 0; row < points.count(); row += stride) values.push_back(std::clamp(points.u(row, 0), 0.0, 1.0));
  return sorted_distinct(values);
}

/// The weighted mean point of the rows from each landmark up to the next. The first bin is for x = 0.
Points sketch_of(const Points& points, const Numbers& landmarks) {
  std::array<double, bins> starts{};
  std::fill(std::ranges::copy(landmarks, starts.begin() + 1).out, starts.end(), infinity);
  std::array<double, bins> u{};
  std::array<double, bins> y{};
  std::array<double, bins> weights{};
  for (int row = 0; row < points.count(); ++row) {
    // A binary search without branches, which rows in random order would defeat.
    int bin = 0;
    for (int half = bins / 2; half > 0; half /= 2)
      bin += static_cast<int>(starts[bin + half] <= points.u(row, 0)) * half;
    u[bin] += points.weight(row) * points.u(row, 0);
    y[bin] += points.weight(row) * points.y[row] * points.scale;
    weights[bin] += points.weight(row);
  }
  Points sketch(bins - static_cast<int>(std::ranges::count(weights, 0)), points);
  for (int bin = 0, row = 0; bin < bins; ++bin) {
    if (weights[bin] == 0) continue;
    sketch.u(row, 0) = u[bin] / weights[bin];
    sketch.y[row] = y[bin] / weights[bin] / points.scale;
    sketch.roots[row++] = std::sqrt(weights[bin]);
  }
  return sketch;
}

/// The shapes that do better than their neighbours in a scan, the best first.
std::vector<Trial> dips_of(const ScannedCurve& curve, const Points& points, const Numbers& landmarks) {
  std::vector<Trial> dips;
  for (const ScannedCurve::Scan& scan : curve.scans(landmarks)) {
    Trial previous;
    bool falling = false;
    for (const Shape& shape : scan) {
      Trial trial = project(curve, points, shape.head(curve.shape_size()));
      if (falling && trial.sse >= previous.sse) dips.push_back(previous);
      falling = trial.sse < previous.sse;
      previous = std::move(trial);
    }
    if (falling) dips.push_back(previous);
  }
  std::ranges::sort(dips, is_better);
  dips.resize(std::min(count_of(dips), max_starts));
  return dips;
}

}  // namespace

Trial ScannedCurve::search(const Points& points) const {
  const Numbers landmarks = landmarks_of(points);
  const bool is_large = points.count() > bins;
  const Points sketch = is_large ? sketch_of(points, landmarks) : Points();
  const Points& few = is_large ? sketch : points;

  std::vector<Trial> ends;
  for (const Trial& dip : dips_of(*this, few, landmarks)) {
    ends.push_back(descend(*this, few, dip.shape, {150, 1e-7}));
    // A run that is lost on the sketch may not be on the whole data, where it starts again.
    if (is_large && !ends.back().converged) ends.back().shape = dip.shape;
  }
  return polish_best(*this, points, std::move(ends));
}

}  // namespace r2lab
