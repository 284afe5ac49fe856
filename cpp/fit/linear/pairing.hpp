#pragma once

#include "fit/sample.hpp"

namespace r2lab {

/// Weighted means of y − x.
struct Differences {
  double mean = 0;
  double mean_absolute = 0;
  double root_mean_square = 0;
};

/// How a sample's y goes with another column x, in the user's units. Means and sums are weighted.
struct Pairing {
  double mean_x = 0;
  double mean_y = 0;
  /// Over n, not n − 1.
  double sd_x = 0;
  bool is_x_constant = false;
  /// Of the least-squares line of y on x, and the sums of squares that it explains and leaves.
  double slope = 0;
  double explained = 0;
  double residual = 0;
  Differences differences;
};

Pairing pair_with(const Sample& sample, Column x);

}  // namespace r2lab
