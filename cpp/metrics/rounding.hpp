#pragma once

#include "fit/rows.hpp"

namespace r2lab {

/// The step to which each value may have been rounded, to judge by the digits of them all: 0.01 for each of 1.25, 3.5
/// and 7, which share their decimals, but 0.01 and 100 for 1.25 and 34500, which share their significant digits.
Numbers rounding_steps(Column values);

}  // namespace r2lab
