#include "table/layout/settings.hpp"

#include <algorithm>

#include "table/values/cell.hpp"

namespace r2lab::table {
namespace {

constexpr size_t kMostSettings = 1000;
constexpr size_t kFewestRows = 3;

}  // namespace

void leave_out_closing_settings(Records& records, Notes& notes) {
  std::vector<Record>& rows = records.rows;
  if (rows.size() > 2 * kMostSettings) return;
  const auto cells = [&](size_t i) { return records.of(rows[i]); };
  size_t end = rows.size();
  for (; end > 0 && (rows[end - 1].is_comment != 0 || !is_value(cells(end - 1)[0])); --end) {
    if (rows[end - 1].is_comment == 0 && value_count(cells(end - 1)) > 1) return;
  }
  size_t data = 0;
  // More rows of data than of settings settle it, so the count stops there.
  const size_t most = std::min(end, rows.size() - end + 1);
  while (data < most && is_value(cells(end - data - 1)[0]) && value_count(cells(end - data - 1)) >= 2) ++data;
  if (data < kFewestRows || rows.size() - end < data) return;
  // Under a header they are a table of their own.
  const bool is_section = rows[end].is_comment != 0 || cells(end)[0].starts_with('[');
  const bool is_setting = value_count(cells(end)) == 1 && !is_blank(cells(end)[0]);
  if (!is_section && (rows[end].line == rows[end - 1].line + 1 || !is_setting)) return;
  for (size_t i = end; i < rows.size(); ++i)
    notes.leave_out(rows[i].line, rows[i].is_comment != 0 ? "comment" : "footer");
  rows.resize(end);
}

void leave_out_settings(Records& records, Notes& notes) {
  std::vector<Record>& rows = records.rows;
  const auto cells = [&](size_t i) { return records.of(rows[i]); };
  const auto starts_with_value = [&](size_t i) { return rows[i].is_comment == 0 && is_value(cells(i)[0]); };

  size_t data = 0;
  while (data < std::min(rows.size(), kMostSettings) && !starts_with_value(data)) ++data;
  if (data < 2 || data + kFewestRows > rows.size() || rows[data - 1].count != rows[data].count) return;
  for (size_t i = data; i < data + kFewestRows; ++i) {
    if (!starts_with_value(i) || rows[i].count != rows[data].count || value_count(cells(i)) < 2) return;
  }
  // Up to the last setting that has a value. What is left above the data is the header.
  size_t end = data;
  while (end > 0 && (value_count(cells(end - 1)) == 0 || is_blank(cells(end - 1)[0]))) --end;
  if (end == data) return;
  for (size_t i = 0; i < end; ++i) notes.leave_out(rows[i].line, rows[i].is_comment != 0 ? "comment" : "preamble");
  rows.erase(rows.begin(), rows.begin() + static_cast<ptrdiff_t>(end));
}

}  // namespace r2lab::table
