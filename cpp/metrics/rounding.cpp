#include "metrics/rounding.hpp"

namespace r2lab {
namespace {

/// 100, 200 and 400 are more likely whole numbers than numbers of one significant digit.
constexpr int fewest_digits = 3;
constexpr int most_digits = 14;

/// The place value of a digit, counted from 1 for the first that is significant.
double place_of(double value, int digit) { return std::pow(10, std::floor(std::log10(std::abs(value))) + 1 - digit); }

int significant_digits(double value) {
  double scaled = std::abs(value) / place_of(value, 1);
  int digits = 1;
  for (; digits < most_digits && std::abs(scaled - std::round(scaled)) > 8 * epsilon * scaled; ++digits) scaled *= 10;
  return digits;
}

}  // namespace

Numbers rounding_steps(Column values) {
  int digits = fewest_digits;
  double last_decimal = 1;
  for (const double value : values) {
    if (value == 0) continue;
    const int own = significant_digits(value);
    digits = std::max(digits, own);
    last_decimal = std::min(last_decimal, place_of(value, own));
  }
  Numbers steps;
  for (const double value : values) steps.push_back(std::max(last_decimal, place_of(value, digits)));
  return steps;
}

}  // namespace r2lab
