#include "table/edit/sheet.hpp"

#include <algorithm>
#include <utility>

#include "table/values/plain.hpp"

namespace r2lab::table {
namespace {

template <class Item>
void replace(std::vector<Item>& items, size_t at, size_t removed, size_t added, const Item& item) {
  const auto first = items.begin() + static_cast<ptrdiff_t>(at);
  items.insert(items.erase(first, first + static_cast<ptrdiff_t>(removed)), added, item);
}

Text first_break(Text text) {
  const char* const end = line_end(begin_of(text), end_of(text));
  return end == end_of(text) ? "\n" : Text(end, break_length(end, end_of(text)));
}

/// The whole line, or lines, of a row.
Text span_of(Text text, const Records& records, const Record& row) {
  const Text extent = extent_of(records.of(row));
  return between(line_start(text, begin_of(extent)), line_end(end_of(extent), end_of(text)));
}

Sheet::Column column_from(const Records& records, size_t source) {
  Sheet::Column column;
  column.cells.reserve(records.rows.size());
  for (const Record& row : records.rows) column.cells.push_back(records.cell(row, source));
  return column;
}

bool is_in_doubt(const Table& table, size_t column) {
  return std::ranges::any_of(table.notes.all, [&](const Note& note) {
    const bool is_doubt = Text(note.code) == "ambiguous_decimal" || Text(note.code) == "ambiguous_date";
    return is_doubt && *std::get_if<size_t>(&note.details[0].value) == column;
  });
}

void take_reading(Sheet::Column& column, Reading& reading, Column& read) {
  column.name = reading.names[read.source].empty() ? read.name : reading.names[read.source];
  column.format = read.format;
  column.is_in_doubt = is_in_doubt(reading.table, &read - reading.table.columns.data());
  column.values = std::move(read.values);
  column.values.resize(column.cells.size(), kNaN);
}

/// What follows each row's last cell, as in "2 4.5 # run 3".
Sheet::Column remarks_of(const Reading& reading, Sheet& sheet) {
  Sheet::Column remarks{.format = {ColumnKind::text}, .values = std::vector(sheet.row_count(), kNaN)};
  for (const Record& row : reading.records.rows) {
    const Cells cells = reading.records.of(row);
    const Cells used = cells.first(used_count(cells));
    remarks.cells.push_back(
        sheet.cell_for(label_of(extent_of(used.subspan(std::min(reading.names.size(), used.size()))))));
  }
  return remarks;
}

/// The lines that were left out, each with its line break. Those from below the header are marked as comments.
std::string other_lines(Text text, const Reading& reading, Text line_break) {
  const auto& [table, records, names] = reading;
  std::vector<uint32_t> lines = table.notes.left_out;
  std::ranges::sort(lines);
  std::string gathered;
  const char* at = begin_of(text);
  uint32_t line = 1;
  for (const uint32_t wanted : lines) {
    for (; line < wanted && line_end(at, end_of(text)) < end_of(text); ++line) {
      at = line_end(at, end_of(text));
      at += break_length(at, end_of(text));
    }
    const Text whole = between(at, line_end(at, end_of(text)));
    const bool stays = whole.starts_with('#') || (is_delimited(records) && line < table.source_lines[0]);
    gathered.append(stays ? "" : "# ").append(whole).append(line_break);
  }
  return gathered;
}

}  // namespace

Text Sheet::cell_for(Text label, Text model) {
  const bool has_quotes = trim(model).starts_with('"');
  const bool needs_quotes =
      contains(label, mark_of(separator)) || std::ranges::any_of(label, is_line_break) || contains(label, '"');
  if (label.empty()) return "";
  if (!has_quotes && !needs_quotes) return keep(std::string(label));
  std::string cell = "\"";
  for (const char c : label) cell.append(c == '"' ? 2 : 1, c);
  return keep(cell += '"');
}

void Sheet::replace_rows(size_t at, size_t removed, size_t added) {
  replace(breaks, at, removed, added, line_break);
  for (Column& column : columns) {
    replace(column.cells, at, removed, added, column.is_read || is_grid ? Text("") : Text());
    replace(column.values, at, removed, added, kNaN);
  }
}

void Sheet::replace_columns(size_t at, size_t removed, size_t added) {
  const Column empty{"", {.decimal = decimal}, std::vector<Text>(row_count(), ""), std::vector(row_count(), kNaN)};
  replace(columns, at, removed, added, empty);
}

void Sheet::write_header(Text preamble) {
  std::string line;
  for (const Column& column : columns) line.append(cell_for(column.name)).append(1, mark_of(separator));
  line.pop_back();
  header_line = std::ranges::count(preamble, line_break.back()) + 1;
  above = std::string(preamble).append(line.empty() ? "\"\"" : line).append(line_break);
}

std::string Sheet::write() const {
  std::string text = above;
  for (size_t row = 0; row < row_count(); ++row) {
    if (row > 0) text += breaks[row];
    size_t width = columns.size();
    while (!is_grid && width > 1 && columns[width - 1].cells[row].data() == nullptr) --width;
    for (size_t column = 0; column < width; ++column) {
      if (column > 0) text += mark_of(separator);
      text += columns[column].cells[row];
    }
    // A line with nothing on it is no row.
    if (is_grid && width == 1 && columns[0].cells[row].empty()) text += "\"\"";
  }
  return text += below;
}

bool is_delimited(const Records& records) {
  if (!records.is_sheet() || records.orientation != Orientation::columns) return false;
  const Cells first = records.of(records.rows[0]);
  return first.size() == 1 || end_of(first[0]) + 1 == begin_of(first[1]);  // Not a full-width comma.
}

Sheet sheet_in_place(Text text, Reading& reading, bool is_grid) {
  const Records& records = reading.records;
  Sheet sheet{.line_break = first_break(text),
              .separator = records.separator,
              .decimal = reading.table.decimal,
              .is_grid = is_grid};
  const char* written = begin_of(text);
  size_t width = reading.names.size();
  for (const Record& row : records.rows) {
    const Text span = span_of(text, records, row);
    sheet.breaks.push_back(between(written, begin_of(span)));
    written = end_of(span);
    width = std::max<size_t>(width, row.count);
  }
  sheet.above = std::exchange(sheet.breaks[0], sheet.line_break);
  sheet.below = between(written, end_of(text));
  for (size_t source = 0; source < width; ++source) {
    Sheet::Column& column = sheet.columns.emplace_back(column_from(records, source));
    const auto read = std::ranges::find(reading.table.columns, source, &Column::source);
    column.is_read = read != reading.table.columns.end();
    if (column.is_read) take_reading(column, reading, *read);
    column.values.resize(sheet.row_count(), kNaN);
  }
  return sheet;
}

Sheet sheet_as_grid(Text text, Reading& reading) {
  const Records& records = reading.records;
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  const bool keeps_cells = is_delimited(records);
  Sheet sheet{.line_break = first_break(text),
              .separator = keeps_cells ? records.separator : Separator::tab,
              .decimal = reading.table.decimal,
              .is_grid = true};
  sheet.breaks.assign(records.rows.size(), sheet.line_break);
  sheet.below = is_line_break(text.back()) ? sheet.line_break : Text();
  for (Column& read : reading.table.columns) {
    Sheet::Column& column = sheet.columns.emplace_back(column_from(records, read.source));
    take_reading(column, reading, read);
    column.format.power = 0;
    for (Text& cell : std::span(column.cells).first(keeps_cells ? 0 : sheet.row_count())) {
      // Out of their list, the 1 and 2 of [1, 2] * 10 would pass for values.
      cell = records.operand_around(cell).empty() ? sheet.cell_for(label_of(cell)) : "";
    }
  }
  Sheet::Column remarks = remarks_of(reading, sheet);
  if (filled_count(remarks.cells) > 0) sheet.columns.push_back(std::move(remarks));
  const std::string preamble = other_lines(text, reading, sheet.line_break);
  const auto has_name = [](const Sheet::Column& column) { return !column.name.empty(); };
  if (!preamble.empty() || std::ranges::any_of(sheet.columns, has_name)) sheet.write_header(preamble);
  return sheet;
}

}  // namespace r2lab::table
