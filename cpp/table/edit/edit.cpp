#include "table/edit/edit.hpp"

#include <algorithm>

#include "table/edit/entry.hpp"
#include "table/edit/read_back.hpp"

namespace r2lab::table {
namespace {

/// The same overrides for a text whose layout is new.
Overrides without_layout(Overrides overrides) {
  overrides.separator.reset();
  overrides.header_line.reset();
  if (overrides.orientation == Orientation::rows) overrides.orientation.reset();
  return overrides;
}

Overrides as_grid(Overrides overrides, Separator separator, uint32_t header_line) {
  overrides.is_grid = true;
  overrides.separator = separator;
  overrides.header_line = header_line;
  return overrides;
}

bool is_within(const Edit& edit, const Table& table, bool is_grid) {
  const size_t rows = table.source_lines.size();
  const size_t columns = table.columns.size();
  const auto exists = [&](const CellEdit& cell) { return cell.column < columns; };
  const bool changes_rows = edit.rows.removed + edit.rows.added > 0;
  const bool changes_columns = edit.columns.removed + edit.columns.added > 0;
  if (!is_grid && (edit.typed || edit.name || changes_rows || changes_columns)) return false;
  return std::ranges::all_of(edit.cells, exists) && (edit.typed || edit.row + edit.rows.removed <= rows) &&
         edit.column + edit.columns.removed + (edit.name ? 1 : 0) <= columns;
}

/// Adds empty rows and columns until there are so many.
std::optional<Refusal> grow(Sheet& sheet, size_t rows, size_t columns) {
  rows = std::max(rows, sheet.row_count());
  columns = std::max(columns, sheet.columns.size());
  if (columns > kMaxColumns + 2) return Refusal::too_many_columns;
  if (uint64_t{rows} * columns > Records::kMostCells) return Refusal::too_many_cells;
  sheet.replace_rows(sheet.row_count(), 0, rows - sheet.row_count());
  sheet.replace_columns(sheet.columns.size(), 0, columns - sheet.columns.size());
  return std::nullopt;
}

std::optional<Refusal> type_into(Sheet& sheet, size_t row, size_t column, Text typed) {
  std::vector<Text> lines;
  size_t width = 0;
  for (size_t start = 0; start <= typed.size(); start += lines.back().size() + 1) {
    lines.push_back(typed.substr(start, typed.find('\n', start) - start));
    width = std::max<size_t>(width, std::ranges::count(lines.back(), '\t') + 1);
  }
  if (const std::optional<Refusal> refusal = grow(sheet, row + lines.size(), column + width)) return refusal;
  std::vector<Entry> entries;
  entries.reserve(width);
  for (size_t i = 0; i < width; ++i) entries.emplace_back(sheet, column + i, row);
  for (const Text line : lines) {
    for (size_t start = 0, i = 0; start <= line.size(); ++i) {
      const Text cell = line.substr(start, line.find('\t', start) - start);
      entries[i].put_typed(row, trim(cell));
      start += cell.size() + 1;
    }
    ++row;
  }
  return std::nullopt;
}

std::optional<Refusal> apply(const Edit& edit, const Table& table, Sheet& sheet) {
  if (edit.rows.added > kMaxCells / sheet.columns.size()) return Refusal::too_many_cells;
  if (edit.columns.added > std::min(kMaxColumns, kMaxCells / sheet.row_count())) return Refusal::too_many_columns;
  sheet.replace_rows(std::min(edit.row, sheet.row_count()), edit.rows.removed, edit.rows.added);
  sheet.replace_columns(edit.column, edit.columns.removed, edit.columns.added);
  // A table always has a cell.
  if (const std::optional<Refusal> refusal = grow(sheet, edit.cells.empty() ? 1 : edit.row + 1, 1)) return refusal;
  if (edit.name) sheet.columns[edit.column].name = *edit.name;
  for (const CellEdit& cell : edit.cells) {
    const size_t column = table.columns[cell.column].source;
    Entry entry(sheet, column, edit.row);
    cell.is_number ? entry.put_number(edit.row, cell.value) : entry.put_label(edit.row, cell.value);
    sheet.columns[column].moved_row = edit.row;
  }
  return edit.typed ? type_into(sheet, edit.row, edit.column, *edit.typed) : std::nullopt;
}

/// The lines above a grid's header.
Text preamble_of(Text text, uint32_t header_line) {
  const char* end = begin_of(text);
  for (uint32_t line = 1; line < header_line; ++line) {
    end = line_end(end, end_of(text));
    end += break_length(end, end_of(text));
  }
  return between(begin_of(text), end);
}

}  // namespace

std::variant<Grid, Refusal> to_grid(Text text, const Overrides& overrides) {
  Reading reading;
  if (const std::optional<Refusal> refusal = read(text, overrides, reading)) return *refusal;
  Sheet sheet = sheet_as_grid(text, reading);
  std::variant<std::string, Refusal> written =
      write_faithfully(sheet, as_grid(overrides, sheet.separator, sheet.header_line), reading.table);
  if (const Refusal* refusal = std::get_if<Refusal>(&written)) return *refusal;
  return Grid{std::move(*std::get_if<std::string>(&written)), sheet.separator, sheet.header_line};
}

std::variant<std::string, Refusal> edit_table(Text text, const Overrides& overrides, const Edit& edit) {
  Reading reading;
  if (const std::optional<Refusal> refusal = read(text, overrides, reading)) return *refusal;
  const Table& table = reading.table;
  if (!is_within(edit, table, overrides.is_grid)) return Refusal::no_such_cell;

  const bool stays = overrides.is_grid || is_delimited(reading.records);
  // In place, the empty columns are kept too.
  if (stays && uint64_t{table.source_lines.size()} * reading.names.size() > Records::kMostCells)
    return Refusal::too_many_cells;
  Sheet sheet = stays ? sheet_in_place(text, reading, overrides.is_grid) : sheet_as_grid(text, reading);
  for (size_t i = 0; !stays && i < table.columns.size(); ++i) reading.table.columns[i].source = i;
  const size_t width = sheet.columns.size();
  if (const std::optional<Refusal> refusal = apply(edit, table, sheet)) return *refusal;

  Overrides after = stays ? overrides : without_layout(overrides);
  const bool has_new_columns = sheet.columns.size() != width || edit.columns.removed > 0;
  if (overrides.is_grid && (edit.name || (has_new_columns && table.header_line > 0))) {
    sheet.write_header(preamble_of(text, table.header_line));
    after.header_line = std::max(table.header_line, 1U);
  }
  return write_faithfully(sheet, after, table);
}

}  // namespace r2lab::table
