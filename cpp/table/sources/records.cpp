#include "table/sources/records.hpp"

#include <algorithm>

#include "table/values/cell.hpp"

namespace r2lab::table {

size_t used_count(Cells cells) {
  size_t count = cells.size();
  while (count > 0 && is_blank(cells[count - 1])) --count;
  return count;
}

size_t filled_count(Cells cells) { return cells.size() - std::ranges::count_if(cells, is_blank); }

size_t value_count(Cells cells) {
  return std::ranges::count_if(cells, [](Text cell) { return is_value(cell); });
}

Text extent_of(Cells cells) {
  Text extent;
  for (const Text cell : cells) {
    if (cell.data() == nullptr) continue;
    if (extent.data() == nullptr) extent = cell;
    extent = between(std::min(begin_of(extent), begin_of(cell)), std::max(end_of(extent), end_of(cell)));
  }
  return extent;
}

Sample sample_of(const Records& records, size_t from) {
  constexpr size_t kSampleSize = 24;
  const size_t count = records.rows.size();
  const size_t stride = (count - from) / kSampleSize + 1;
  Sample sample;
  std::array<size_t, kSampleSize> values{};
  for (size_t start = from; start < count; start += stride) {
    for (size_t i = start; i < std::min(start + stride, count); ++i) {
      const Record& row = records.rows[i];
      const size_t found = row.is_comment != 0 ? 0 : value_count(records.of(row));
      if (found == 0) continue;
      values[sample.rows.size()] = found;
      sample.rows.push_back(row);
      break;
    }
  }
  // Each value has a vote, so that rows of data outweigh a preamble's settings.
  size_t most = 0;
  for (const Record& candidate : sample.rows) {
    if (candidate.count == sample.width) continue;
    size_t votes = 0;
    for (size_t i = 0; i < sample.rows.size(); ++i) votes += sample.rows[i].count == candidate.count ? values[i] : 0;
    if (votes <= most) continue;
    most = votes;
    sample.width = candidate.count;
  }
  // Someone may type all of x first. A header and one row that agree then show the table's width.
  if (sample.width != 1) return sample;
  const auto first = std::ranges::lower_bound(records.rows, sample.rows[0].line, {}, &Record::line);
  const size_t names = first == records.rows.begin() || first[-1].is_comment != 0 ? 1 : first[-1].count;
  const auto is_full = [&](Record row) { return row.count == names && value_count(records.of(row)) == names; };
  if (std::ranges::any_of(sample.rows, is_full)) sample.width = names;
  return sample;
}

}  // namespace r2lab::table
