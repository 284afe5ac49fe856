// Sums of squared prediction errors, Σw·e², on y's own scale and in the user's units. Entry j of each is for the fit
// on functions 0 to j alone, as a lower degree is.
#pragma once

#include "fit/linear/least_squares.hpp"

namespace r2lab {

/// Over rows that the fit has not seen.
Numbers error_sums(const LeastSquares& fit, const Rows& rows);

struct LeaveOneOut {
  Numbers sums;
  /// Rows with a leverage near 1. They are not in the sums, and each needs a real refit.
  std::vector<int> strained;
};

/// Over the rows that were fitted, each as if it had been left out. The basis must be linear.
LeaveOneOut leave_one_out(const LeastSquares& fit, const Sample& sample);

}  // namespace r2lab
