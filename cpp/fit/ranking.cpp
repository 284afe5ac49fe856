#include "fit/ranking.hpp"

#include <algorithm>

namespace r2lab {

void sort_by_value(std::span<Ranked> items) { std::ranges::sort(items, {}, &Ranked::value); }

void partition_at(std::span<Ranked> items, int rank) {
  std::ranges::nth_element(items, items.begin() + rank, {}, &Ranked::value);
}

}  // namespace r2lab
