#include "table/values/plain.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>

namespace r2lab::table {
namespace {

bool is_wrapping(char c) { return c == ' ' || c == '"'; }

// The analyzer misreads fast_float's flags and its table of powers.
// NOLINTBEGIN(clang-analyzer-optin.core.EnumCastOutOfRange, clang-analyzer-security.ArrayBound)

/// The one copy of fast_float's code, inside the loop so that a number costs no call.
[[gnu::noinline, gnu::flatten]] size_t read_cells(const Text* cells, std::span<const Record> rows, size_t column,
                                                  char mark, double* values) {
  using fast_float::chars_format;
  const fast_float::parse_options options{chars_format::general | chars_format::no_infnan, mark};
  size_t others = 0;
  for (const Record& row : rows) {
    Text cell = column < row.count ? cells[row.first + column] : Text();
    if (!cell.empty() && (is_wrapping(cell.front()) || cell.back() == ' ')) [[unlikely]] {
      cell = unwrap(cell);
    }
    double value = 0;
    const auto [end, error] = fast_float::from_chars_advanced(begin_of(cell), end_of(cell), value, options);
    const bool is_plain = error == std::errc() && end == end_of(cell);
    *values++ = is_plain ? value : kNaN;
    others += is_plain ? 0 : 1;
  }
  return others;
}

}  // namespace

double read_plain(Text cell) {
  const Record row{0, 1};
  double value = 0;
  read_cells(&cell, {&row, 1}, 0, '.', &value);
  return value;
}

size_t read_plain_column(const Records& records, size_t column, Decimal decimal, std::vector<double>& values) {
  values.resize(records.rows.size());
  return read_cells(records.cells.data(), records.rows, column, mark_of(decimal), values.data());
}

// NOLINTEND(clang-analyzer-optin.core.EnumCastOutOfRange, clang-analyzer-security.ArrayBound)

Extent extent_of(const std::vector<double>& values) {
  Extent extent;
  for (const double value : values) extent.include(value);
  return extent;
}

MarkEvidence weigh_marks(const Records& records, size_t column, Decimal decimal, const std::vector<double>& values,
                         size_t enough) {
  MarkEvidence evidence;
  for (size_t row = 0; row < values.size() && evidence.certain < enough; ++row) {
    if (std::isnan(values[row])) continue;
    Text cell = records.cell(records.rows[row], column);
    if (is_wrapping(cell.front()) || cell.back() == ' ') cell = unwrap(cell);
    const size_t first = cell[0] == '-' ? 1 : 0;
    size_t mark = first;
    while (mark < cell.size() && is_digit(cell[mark])) ++mark;
    if (mark == cell.size() || cell[mark] != mark_of(decimal)) {
      evidence.has_hundreds = evidence.has_hundreds || cell.size() == 3;
    } else if (mark > first && mark <= first + 3 && cell[first] != '0' && cell.size() == mark + 4 &&
               is_digit(cell[mark + 1]) && is_digit(cell[mark + 2])) {
      if (evidence.two_way.empty()) evidence.two_way = cell;
      evidence.has_trailing_zero = evidence.has_trailing_zero || cell.back() == '0';
    } else {
      ++evidence.certain;
    }
  }
  return evidence;
}

size_t end_of_plain_run(const Records& records, size_t row, size_t width, size_t column) {
  const Text* const cells = records.cells.data() + column;
  const Record* const rows = records.rows.data();
  for (++row; row < records.rows.size(); ++row) {
    const uint32_t step_above = row > 1 ? rows[row - 1].line - rows[row - 2].line : 1;
    const bool follows_gap = rows[row].line - rows[row - 1].line > std::max(step_above, 1U);
    if (rows[row].count != width || rows[row].is_comment != 0 || follows_gap) break;
    Text cell = cells[rows[row].first];
    while (!cell.empty() && !is_digit(cell[0]) && (is_wrapping(cell[0]) || cell[0] == '-' || cell[0] == '.')) {
      cell.remove_prefix(1);
    }
    if (cell.empty() || !is_digit(cell[0])) break;
  }
  return row;
}

}  // namespace r2lab::table
