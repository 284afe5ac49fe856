#pragma once

#include <memory>

#include "fit/outcome.hpp"
#include "fit/rows.hpp"

namespace r2lab {

/// Rows with what one scan tells of them.
struct Sample : Rows {
  Sample() = default;
  /// Refers to the rows where they are.
  explicit Sample(Rows rows);

  /// A copy of the chosen rows.
  static Sample select(const Rows& rows, std::vector<int> chosen);

  /// The same rows, which it refers to, with the weights of ln y in place of those of y.
  [[nodiscard]] Sample with_log_weights() const;

  /// Where a row stood in the rows that it was selected from.
  [[nodiscard]] int source_row(int row) const { return source_rows.empty() ? row : source_rows[row]; }
  [[nodiscard]] double total_weight() const { return std::ldexp(scaled_total_weight, weight_exponent); }
  /// Whether every value is finite and every weight positive.
  [[nodiscard]] bool is_complete() const;

  std::vector<Range> x_ranges;
  Range y_range;
  Range weight_range;
  /// Sums are formed with the weights times 2^−weight_exponent. It is even, so that its root is exact.
  int weight_exponent = 0;
  double scaled_total_weight = 0;
  std::vector<int> source_rows;
  std::unique_ptr<double[]> storage;
};

}  // namespace r2lab
