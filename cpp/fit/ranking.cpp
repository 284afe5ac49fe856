#include "fit/ranking.hpp"

#include <algorithm>

namespace r2lab {

void sort_by_value(std::span<Ranked> items) { std::ranges::sort(items, {}, &Ranked::value); }

Numbers sorted_distinct(Column values) {
  std::vector<Ranked> items;
  for (const double value : values) {
    if (std::isfinite(value)) items.push_back({value, 0});
  }
  sort_by_value(items);
  Numbers sorted;
  for (const Ranked& item : items) {
    if (sorted.empty() || item.value != sorted.back()) sorted.push_back(item.value);
  }
  return sorted;
}

void partition_at(std::span<Ranked> items, int rank) {
  std::ranges::nth_element(items, items.begin() + rank, {}, &Ranked::value);
}

}  // namespace r2lab
