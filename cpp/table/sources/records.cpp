#include "table/sources/records.hpp"

#include <algorithm>

#include "table/values/cell.hpp"

namespace r2lab::table {

std::optional<Decimal> Records::likely_decimal() const {
  if (separator == Separator::comma || is_list) return Decimal::point;
  return separator == Separator::semicolon ? std::optional(Decimal::comma) : std::nullopt;
}

Text Records::operand_around(Text cell) const {
  const auto next = std::ranges::upper_bound(operands, begin_of(cell), {}, begin_of);
  return next != operands.begin() && begin_of(cell) < end_of(next[-1]) ? next[-1] : Text();
}

void leave_out(Records& records, size_t begin, size_t end, const char* reason, Notes& notes) {
  std::vector<Record>& rows = records.rows;
  for (size_t i = begin; i < end; ++i) notes.leave_out(rows[i].line, rows[i].is_comment != 0 ? "comment" : reason);
  rows.erase(rows.begin() + static_cast<ptrdiff_t>(begin), rows.begin() + static_cast<ptrdiff_t>(end));
}

std::optional<Refusal> stand_upright(Records& records, const std::vector<Record>& variables) {
  size_t length = 0;
  for (const Record& row : variables) length = std::max<size_t>(length, row.count);
  if (variables.size() > kMaxColumns) return Refusal::too_many_columns;
  if (uint64_t{length} * variables.size() > kMaxCells + variables.size()) return Refusal::too_many_cells;

  Records upright;
  upright.cells.reserve(length * variables.size());
  upright.rows.reserve(length);
  for (size_t i = 0; i < length; ++i) {
    for (const Record& row : variables) upright.cells.push_back(records.cell(row, i));
    const Record row = upright.since(upright.cells.size() - variables.size(), variables[0].line);
    if (used_count(upright.of(row)) > 0 || (i == 0 && records.has_names) || (variables.size() == 1 && i + 1 < length)) {
      upright.rows.push_back(row);
    }
  }
  for (const Record& row : variables) records.column_lines.push_back(row.line);
  records.cells.swap(upright.cells);
  records.rows.swap(upright.rows);
  records.orientation = Orientation::rows;
  return std::nullopt;
}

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

TypicalRows typical_rows(const Records& records, size_t from) {
  constexpr size_t kSampleSize = 24;
  const size_t count = records.rows.size();
  const size_t stride = (count - from) / kSampleSize + 1;
  TypicalRows typical;
  std::array<size_t, kSampleSize> values{};
  for (size_t start = from; start < count; start += stride) {
    for (size_t i = start; i < std::min(start + stride, count); ++i) {
      const Record& row = records.rows[i];
      const size_t found = row.is_comment != 0 ? 0 : value_count(records.of(row));
      if (found == 0) continue;
      values[typical.rows.size()] = found;
      typical.rows.push_back(row);
      break;
    }
  }
  // Each value has a vote, so that rows of data outweigh a preamble's settings.
  size_t most = 0;
  for (const Record& candidate : typical.rows) {
    if (candidate.count == typical.width) continue;
    size_t votes = 0;
    for (size_t i = 0; i < typical.rows.size(); ++i) votes += typical.rows[i].count == candidate.count ? values[i] : 0;
    if (votes <= most) continue;
    most = votes;
    typical.width = candidate.count;
  }
  // Someone may type all of x first. A header and one row that agree then show the table's width.
  if (typical.width != 1) return typical;
  const auto first = std::ranges::lower_bound(records.rows, typical.rows[0].line, {}, &Record::line);
  const size_t names = first == records.rows.begin() || first[-1].is_comment != 0 ? 1 : first[-1].count;
  const auto is_full = [&](Record row) { return row.count == names && value_count(records.of(row)) == names; };
  if (std::ranges::any_of(typical.rows, is_full)) typical.width = names;
  return typical;
}

}  // namespace r2lab::table
