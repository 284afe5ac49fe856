#include "fit/linear/basis.hpp"

namespace r2lab {

Coefficient linear_coefficient(WideVector gradient, const Solution& solution, int exponent) {
  const int size = count_of(gradient);
  const double value = dot(gradient.data(), solution.multipliers.data(), size).hi;
  double terms = 0;
  for (int j = 0; j < size; ++j) terms += std::abs(gradient[j].hi * solution.multipliers[j].hi);
  // Terms that cancel to the precision of the arithmetic cancel exactly.
  const bool is_dust = std::abs(value) < 0x1p-96 * terms;
  return {is_dust ? 0 : value, solution.exponent + exponent, std::move(gradient)};
}

}  // namespace r2lab
