#include "fit/sample.hpp"

#include "fit/linear/axis.hpp"

namespace r2lab {

Sample::Sample(Rows rows) : Rows(std::move(rows)), y_range(range_of(y)), scaled_total_weight(count()) {
  for (const Column column : x) x_ranges.push_back(range_of(column));
  if (weights.empty()) return;
  weight_range = range_of(weights);
  weight_exponent = exponent_of(weight_range.max) / 2 * 2;
  const double scale = std::ldexp(1.0, -weight_exponent);
  Wide total;
  for (const double weight : weights) {
    const Wide sum = exact_sum(total.hi, weight * scale);
    total = {sum.hi, total.lo + sum.lo};
  }
  scaled_total_weight = total.hi + total.lo;
}

Sample Sample::select(const Rows& rows, std::vector<int> chosen) {
  const std::size_t columns = rows.x.size() + (rows.weights.empty() ? 1 : 2);
  auto storage = std::make_unique_for_overwrite<double[]>(columns * chosen.size());
  double* next = storage.get();
  const auto copy = [&](Column column) {
    const double* start = next;
    if (column.empty()) return column;
    for (const int row : chosen) *next++ = column[row];
    return Column(start, chosen.size());
  };
  Rows copied{{}, copy(rows.y), copy(rows.weights), rows.has_log_weights};
  for (const Column column : rows.x) copied.x.push_back(copy(column));
  Sample sample(std::move(copied));
  sample.source_rows = std::move(chosen);
  sample.storage = std::move(storage);
  return sample;
}

Sample Sample::with_log_weights() const {
  auto converted = std::make_unique_for_overwrite<double[]>(y.size());
  for (int row = 0; row < count(); ++row) converted[row] = weights[row] * y[row] * y[row];
  Sample sample({x, y, Column(converted.get(), y.size()), true});
  sample.source_rows = source_rows;
  sample.storage = std::move(converted);
  return sample;
}

bool Sample::is_complete() const {
  return std::ranges::all_of(x_ranges, &Range::finite) && y_range.finite && weight_range.finite && weight_range.min > 0;
}

}  // namespace r2lab
