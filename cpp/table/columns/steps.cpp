#include "table/columns/steps.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace r2lab::table {
namespace {

/// A repeated value makes no step.
std::vector<double> steps_of(std::span<const double> values) {
  std::vector<double> steps;
  const double* previous = nullptr;
  for (const double& value : values) {
    if (std::isnan(value)) continue;
    if (previous != nullptr && value != *previous) steps.push_back(value - *previous);
    previous = &value;
  }
  return steps;
}

/// 0.2, 15, 120 or 0.75, but not 71 or 1.27.
bool is_round(double value) {
  if (value == 0 || std::isnan(value)) return true;
  const double size = std::abs(value);
  const double power = std::pow(10, std::floor(std::log10(size)));
  const auto is_multiple = [&](double unit) { return std::abs(size / unit - std::round(size / unit)) < 1e-9; };
  return is_multiple(power / 2) || (size < 2 * power && is_multiple(power / 4)) ||
         is_multiple(std::max(power / 10, 10.0));
}

}  // namespace

bool mostly_runs_one_way(std::span<const double> values) {
  const std::vector<double> steps = steps_of(values);
  const size_t rises = std::ranges::count_if(steps, [](double step) { return step > 0; });
  return rises >= 3 * (steps.size() - rises) || rises == 0;
}

bool has_even_steps(std::span<const double> values, double slack) {
  const std::vector<double> steps = steps_of(values);
  const auto onward = std::ranges::count_if(steps, [&](double step) { return step / steps[0] > 0; });
  const auto even = std::ranges::count_if(steps, [&](double step) { return std::abs(step / steps[0] - 1) <= slack; });
  return even >= 2 && 4 * even >= 3 * onward && mostly_runs_one_way(values);
}

bool looks_chosen(std::span<const double> values) {
  std::vector<double> logarithms;
  for (const double value : values) {
    if (value > 0) logarithms.push_back(std::log(value));
  }
  return has_even_steps(values) || has_even_steps(logarithms) ||
         (mostly_runs_one_way(values) && std::ranges::all_of(values, is_round));
}

}  // namespace r2lab::table
