#include "fit/nonlinear/sigmoid.hpp"

namespace r2lab {

void Sigmoid::unit_curve(const Values& u, const Shape& shape, Tangents& tangents) const {
  auto& [height, by_slope, by_shift] = tangents;
  const Values odds = exponential_of((shape[1] - shape[0] * u).min(700.0));
  height = 1 / (1 + odds);
  by_shift = -(odds * height) * height;
  by_slope = -by_shift * u;
}

/// One scan of midpoints for each slope, from a nearly straight curve to one that turns within the data's densest part.
std::vector<ScannedCurve::Scan> Sigmoid::scans(Column landmarks) const {
  const int gaps = count_of(landmarks) - 1;
  const int steps = std::min(2 * gaps, 24);
  Numbers midpoints{-1, -0.3};
  for (int step = 0; step <= steps; ++step) {
    const double place = static_cast<double>(step) * gaps / steps;
    const int gap = std::min(static_cast<int>(place), gaps - 1);
    midpoints.push_back(std::lerp(landmarks[gap], landmarks[gap + 1], place - gap));
  }
  midpoints.insert(midpoints.end(), {1.3, 2});
  const double densest = std::max(1e-6, std::min(landmarks[(gaps + 1) / 2], 1 - landmarks[gaps / 2]));

  std::vector<Scan> scans;
  for (int level = 0; 2 * std::pow(3, level) * densest < 90; ++level) {
    for (const double direction : {1.0, -1.0}) {
      // With a floor, g and 1 − g make the same curves; the one that is mostly near 0 keeps more digits.
      if (has_floor && direction < 0) continue;
      Scan& scan = scans.emplace_back();
      for (const double midpoint : midpoints) {
        const double slope = 2 * std::pow(3, level) * (has_floor && midpoint < 0.5 ? -1 : direction);
        scan.emplace_back(slope, slope * midpoint);
      }
    }
  }
  return scans;
}

}  // namespace r2lab
