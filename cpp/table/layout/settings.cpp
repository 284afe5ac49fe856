#include <algorithm>

#include "table/layout/layout.hpp"
#include "table/values/cell.hpp"

namespace r2lab::table {
namespace {

constexpr size_t kMostSettings = 1000;
constexpr size_t kFewestRows = 3;

}  // namespace

void leave_out_settings(Records& records, Notes& notes) {
  const std::vector<Record>& rows = records.rows;
  const auto cells = [&](size_t i) { return records.of(rows[i]); };
  const auto values = [&](size_t i) { return value_count(cells(i)); };
  const auto is_named = [&](size_t i) { return rows[i].is_comment != 0 || !is_value(cells(i)[0]); };  // Gain,5
  const auto is_numbers = [&](size_t i) { return !is_named(i) && values(i) >= 2; };                   // 400,0.12

  // Below the rows, after a gap or a line such as "[Comments]". Fewer settings than rows pass for any other footer.
  size_t end = rows.size();
  while (end > 0 && rows.size() - end < kMostSettings && is_named(end - 1) &&
         (rows[end - 1].is_comment != 0 || values(end - 1) <= 1)) {
    --end;
  }
  size_t data = 0;
  while (data < end && data <= rows.size() - end && is_numbers(end - data - 1)) ++data;
  if (data >= kFewestRows && data <= rows.size() - end) {
    const bool is_section = rows[end].is_comment != 0 || cells(end)[0].starts_with('[');
    const bool is_set_off = rows[end].line > rows[end - 1].line + 1 && values(end) == 1 && !is_blank(cells(end)[0]);
    if (is_section || is_set_off) leave_out(records, end, rows.size(), "footer", notes);
  }

  // Above a header and its rows, down to the last setting that has a value.
  size_t first = 0;
  while (first < std::min(rows.size(), kMostSettings) && is_named(first)) ++first;
  if (first < 2 || first + kFewestRows > rows.size()) return;
  for (size_t i = first; i < first + kFewestRows; ++i) {
    if (!is_numbers(i) || rows[i].count != rows[first - 1].count) return;
  }
  size_t header = first;
  while (header > 0 && (values(header - 1) == 0 || is_blank(cells(header - 1)[0]))) --header;
  if (header < first) leave_out(records, 0, header, "preamble", notes);
}

}  // namespace r2lab::table
