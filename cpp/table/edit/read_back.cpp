#include "table/edit/read_back.hpp"

#include <algorithm>
#include <cmath>

#include "table/columns/strays.hpp"
#include "table/edit/entry.hpp"

namespace r2lab::table {
namespace {

size_t ambiguities(const Table& table) {
  return std::ranges::count_if(table.notes.all,
                               [](const Note& note) { return Text(note.code) == "ambiguous_decimal"; });
}

/// The rows of a column whose values were read as others.
std::vector<size_t> misread_rows(const Sheet::Column& column, const Column& read) {
  std::vector<size_t> rows;
  for (size_t row = 0; row < read.values.size(); ++row) {
    const double expected = column.values[row];
    if (std::isnan(expected) || (std::isnan(read.values[row]) && looks_like_code(expected))) continue;
    // Times are written to the millisecond, and a:bb to the minute.
    const double tolerance = !is_time(column.format) ? 0 : (row == column.moved_row ? 0.01 : 1e-7);
    if (!(std::abs(read.values[row] - expected) <= tolerance)) rows.push_back(row);
  }
  return rows;
}

/// Whether a table has the sheet's rows and columns. Outside a grid, a column of values may not turn into text.
bool has_shape_of(const Sheet& sheet, const Table& table, bool is_grid) {
  const auto is_spoiled = [&](const Column& read) {
    return read.source >= sheet.columns.size() ||
           (!is_grid && read.values.empty() && sheet.columns[read.source].format.kind != ColumnKind::text);
  };
  return table.source_lines.size() == sheet.row_count() && std::ranges::none_of(table.columns, is_spoiled);
}

}  // namespace

std::variant<std::string, Refusal> write_faithfully(Sheet& sheet, const Overrides& overrides, const Table& before) {
  // The first repair spells out the number that was moved, and the second whatever is still misread.
  for (int repairs = 0;; ++repairs) {
    std::string text = sheet.write();
    Reading check;
    const std::optional<Refusal> refusal = read(text, overrides, check);
    if (refusal && overrides.is_grid) return *refusal;
    const bool has_shape = !refusal && has_shape_of(sheet, check.table, overrides.is_grid);
    const bool is_doubtful = repairs == 0 && has_shape && ambiguities(check.table) > ambiguities(before);
    bool is_faithful = has_shape;

    for (size_t index = 0; index < sheet.columns.size(); ++index) {
      const Sheet::Column& column = sheet.columns[index];
      const auto read = std::ranges::find(check.table.columns, index, &Column::source);
      const bool is_known = has_shape && read != check.table.columns.end();
      const std::vector<size_t> misread = is_known ? misread_rows(column, *read) : std::vector<size_t>();
      const bool move_misleads = column.moved_row && (is_doubtful || !has_shape);
      if (misread.empty() && !move_misleads) continue;
      is_faithful = false;
      Entry entry(sheet, index, 0);
      if (is_time(column.format)) {
        for (size_t row = 0; row < sheet.row_count(); ++row) entry.spell_out(row);
      } else if (repairs == 0 && column.moved_row) {
        entry.spell_out(*column.moved_row);
      } else {
        for (const size_t row : misread) entry.spell_out(row);
      }
    }
    if (is_faithful) return text;
    // In a grid, what is still misread is in a column that now holds mostly another kind of value.
    if (repairs == 2 && overrides.is_grid && has_shape) return text;
    if (repairs == 2) return Refusal::no_such_cell;
  }
}

}  // namespace r2lab::table
