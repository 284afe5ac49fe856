#pragma once

#include <cstdint>

#include "fit/dataset.hpp"

namespace r2lab {

/// One entry for each distinct x, in rising order.
struct Replicates {
  Numbers x;
  Numbers means;
  /// Over n − 1, and so NaN for a single reading.
  Numbers deviations;
  std::vector<std::uint32_t> counts;
};

/// Of the training rows, without their weights.
Outcome<Replicates> replicates(const Dataset& dataset);

}  // namespace r2lab
