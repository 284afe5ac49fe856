#include "fit/rows.hpp"

namespace r2lab {

Range range_of(Column values) {
  // The compiler's own vectors, because Eigen's min and max take four WASM instructions each, and these take one.
  using Pair [[gnu::vector_size(16)]] = double;
  const auto lesser = [](Pair a, Pair b) { return b < a ? b : a; };
  const auto greater = [](Pair a, Pair b) { return a < b ? b : a; };
  Pair low{infinity, infinity};
  Pair high = -low;
  Pair poison{};
  const auto take = [&](Pair a, Pair b) {
    low = lesser(low, lesser(a, b));
    high = greater(high, greater(a, b));
    poison += a * 0 + b * 0;  // Zero times NaN or infinity is NaN.
  };
  for (; values.size() >= 4; values = values.subspan(4)) take(Pair{values[0], values[1]}, Pair{values[2], values[3]});
  for (const double value : values) take(Pair{value, value}, Pair{value, value});
  return {std::min(low[0], low[1]), std::max(high[0], high[1]), poison[0] + poison[1] == 0};
}

Numbers sorted_distinct(Numbers values) {
  std::erase_if(values, [](double value) { return !std::isfinite(value); });
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
  return values;
}

Numbers distinct_values(Column values, int enough) {
  Numbers found;
  found.reserve(enough);
  for (const double value : values) {
    if (count_of(found) == enough) break;
    if (std::ranges::find(found, value) == found.end()) found.push_back(value);
  }
  return found;
}

}  // namespace r2lab
