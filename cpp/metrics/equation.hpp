#pragma once

#include <optional>

#include "fit/regression.hpp"

namespace r2lab {

/// The curve as it is printed.
struct Equation {
  Numbers coefficients;
  double origin = 0;
  /// The most that a unit change in each coefficient moves the curve over the data; it tells how many digits to print.
  Numbers sensitivities;
};

Outcome<Equation> equation(const Regression& regression, std::optional<double> origin);

}  // namespace r2lab
