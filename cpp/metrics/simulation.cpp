#include "metrics/simulation.hpp"

#include <numbers>

#include "fit/dataset.hpp"
#include "fit/random.hpp"
#include "metrics/distributions.hpp"

namespace r2lab {
namespace {

/// Each has a standard deviation near 10 over 0..10, so that one noise level means the same for all.
double height(TrueCurve curve, double x) {
  switch (curve) {
    case TrueCurve::line:
      return 3.5 * x + 5;
    case TrueCurve::quadratic:
      return square(x - 4) + 5;
    case TrueCurve::cubic:
      return 0.5 * (x - 1) * (x - 5) * (x - 9) + 25;
    case TrueCurve::sine:
      return 14 * std::sin(x * std::numbers::pi / 4) + 20;
  }
  return missing;
}

}  // namespace

Simulation simulate(TrueCurve curve, int n, double noise, double seed) {
  Random random(seed);
  Simulation simulation{Numbers(n), Numbers(n), Numbers(n)};
  for (int i = 0; i < n; ++i) {
    simulation.x[i] = 10 * random.uniform();
    simulation.truth[i] = height(curve, simulation.x[i]);
    simulation.y[i] = simulation.truth[i] + noise * normal_quantile(random.uniform());
  }
  return simulation;
}

Numbers normal_noise(int n, double seed) {
  Random random(seed);
  Numbers noise(n);
  for (double& value : noise) value = normal_quantile(random.uniform());
  return noise;
}

std::vector<std::uint8_t> split_rows(Column roles, double test_share, double seed) {
  std::vector<std::uint8_t> split(roles.size());
  std::vector<int> training;
  for (int row = 0; row < count_of(roles); ++row) {
    split[row] = static_cast<std::uint8_t>(roles[row]);
    if (static_cast<Role>(split[row]) == Role::training) training.push_back(row);
  }
  if (test_share == 0 || training.empty()) return split;
  Random(seed).shuffle(training);
  const int tests = std::max(1, static_cast<int>(std::round(test_share * count_of(training))));
  for (int i = 0; i < tests; ++i) split[training[i]] = static_cast<std::uint8_t>(Role::test);
  return split;
}

}  // namespace r2lab
