#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <vector>

namespace r2lab {

using Column = std::span<const double>;
using Numbers = std::vector<double>;

inline constexpr double missing = std::numeric_limits<double>::quiet_NaN();
inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double epsilon = std::numeric_limits<double>::epsilon();

template <class Container>
int count_of(const Container& items) {
  return static_cast<int>(items.size());
}

inline double square(double value) { return value * value; }

inline double finite_or_missing(double value) { return std::isfinite(value) ? value : missing; }

/// Columns of one length, owned elsewhere.
struct Rows {
  std::vector<Column> x;
  /// Empty for points at which to predict.
  Column y;
  /// Empty without weights.
  Column weights;
  /// Whether each weight has been multiplied by y², which makes 1/σ² of y into that of ln y.
  bool has_log_weights = false;

  [[nodiscard]] int count() const { return count_of(x.front()); }
  [[nodiscard]] double weight(int row) const { return weights.empty() ? 1 : weights[row]; }
};

struct Range {
  double min = infinity;
  double max = -infinity;
  /// Whether no value is NaN or infinite; otherwise the bounds mean nothing.
  bool finite = true;

  [[nodiscard]] double magnitude() const { return std::max(std::abs(min), std::abs(max)); }
  [[nodiscard]] bool is_constant() const { return min == max; }
  [[nodiscard]] bool excludes(double value) const { return value < min || value > max; }
  /// The point `share` of the way from min to max, safe from overflow.
  [[nodiscard]] double at(double share) const { return min * (1 - share) + max * share; }
};

Range range_of(Column values);

/// The finite values in order, each once.
Numbers sorted_distinct(Numbers values);

/// The different values in a column, in order of appearance; the search stops once it has `enough`.
Numbers distinct_values(Column values, int enough);

}  // namespace r2lab
