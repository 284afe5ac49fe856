#include "fit/requirements.hpp"

namespace r2lab {
namespace {

Check require_positive(const char* code, const Sample& sample, Column values, const Range& range, bool allow_zero) {
  const auto offends = [allow_zero](double value) { return allow_zero ? value < 0 : value <= 0; };
  if (!offends(range.min)) return std::nullopt;
  std::vector<int> rows;
  for (int row = 0; row < sample.count(); ++row) {
    if (offends(values[row])) rows.push_back(sample.source_row(row));
  }
  return with_rows({code, {{"value", *std::ranges::find_if(values, offends)}}}, std::move(rows));
}

}  // namespace

Check require_rows(const Sample& sample, int needed) {
  if (sample.count() >= needed) return std::nullopt;
  return Problem{"too_few_rows", {{"n", sample.count()}, {"needed", needed}}};
}

Problem too_few_distinct_x(int distinct, int needed) {
  return {"too_few_distinct_x", {{"distinct", distinct}, {"needed", needed}}};
}

int count_distinct_x(const Sample& sample, int enough, bool skip_zero) {
  Numbers values = distinct_values(sample.x[0], enough + (skip_zero ? 1 : 0));
  if (skip_zero) std::erase(values, 0.0);
  return std::min(count_of(values), enough);
}

Check require_distinct_x(const Sample& sample, int needed, bool skip_zero) {
  if (sample.count() == 0) return require_rows(sample, needed);
  const int distinct = count_distinct_x(sample, needed, skip_zero);
  if (distinct == needed) return std::nullopt;
  // A skipped 0 is still a value that the user sees, so it counts on both sides.
  const int zero = count_distinct_x(sample, needed, false) - distinct;
  return too_few_distinct_x(distinct + zero, needed + zero);
}

Check require_positive_x(const Sample& sample, bool allow_zero) {
  return require_positive("non_positive_x", sample, sample.x[0], sample.x_ranges[0], allow_zero);
}

Check require_positive_y(const Sample& sample) {
  return require_positive("non_positive_y", sample, sample.y, sample.y_range, false);
}

}  // namespace r2lab
