// All sorting goes through this one type, because each instance of std::sort adds kilobytes to the module.
#pragma once

#include "fit/rows.hpp"

namespace r2lab {

/// A value, never NaN, and where it came from.
struct Ranked {
  double value;
  int row;
};

void sort_by_value(std::span<Ranked> items);

/// The finite values in order, each once.
Numbers sorted_distinct(Column values);

/// Puts the item of this rank in its place, with none greater before it and none smaller after it.
void partition_at(std::span<Ranked> items, int rank);

}  // namespace r2lab
