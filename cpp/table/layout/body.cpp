#include <algorithm>

#include "table/layout/blocks.hpp"
#include "table/layout/header.hpp"
#include "table/layout/layout.hpp"
#include "table/sources/split.hpp"

namespace r2lab::table {
namespace {

/// As wide as the header or the usual row, whichever is wider, unless some rows bear a narrower header out.
size_t width_of(const Lines& table, const Header& header, size_t end) {
  const std::span rows = std::span(table.records.rows).subspan(header.end, end - header.end);
  size_t width = table.width;
  for (const Record& row : rows.first(table.value_columns == 0 ? rows.size() : 0))
    width = std::max<size_t>(width, row.count);
  if (!header.principal) return width;
  const Line names{&table, *header.principal};
  if (names.count() >= width) return std::max(width, names.used());
  const auto agrees = [&](Record row) { return row.count == names.count(); };
  // The last row may still be being typed.
  return !names.has_words() && std::ranges::any_of(rows.first(rows.size() - 1), agrees) ? names.count() : width;
}

/// Why a line within the data is left out, or null.
const char* fault_of(Line line, const Header& header, size_t width) {
  if (line.is(Look::comment)) return "comment";
  if (line.is(Look::ellipsis)) return "ellipsis";
  for (size_t i = header.begin; i < header.end; ++i) {
    if (repeats(line, {line.table, i})) return "repeated_header";
  }
  if (line.used() <= width) return nullptr;
  // "2,4.5,odd?" or "2 4.5 # run 3": a remark after a good row moves nothing.
  const Cells extra = line.cells().subspan(width);
  const bool is_remark =
      kind_of(extra[0]) != Kind::missing && (value_count(extra) == 0 || line.cell(width).starts_with('#'));
  return is_remark && line.misfits() == 0 && is_value(line.cell(width - 1)) ? nullptr : "extra_cells";
}

/// In a single column a blank line is a missing value, and keeps its row number. Adds one for each after `row`.
void add_blank_lines(Text text, Records& records, const Record& row, uint32_t next_line, std::vector<Record>& kept) {
  const Text extent = extent_of(records.of(row));
  uint32_t line = row.line + static_cast<uint32_t>(std::ranges::count(extent, '\n'));
  for (const char* at = line_end(end_of(extent), end_of(text)); ++line < next_line && at < end_of(text);) {
    const char* const start = at + break_length(at, end_of(text));
    at = line_end(start, end_of(text));
    if (is_rule(trim(between(start, at))) || records.is_overfull()) continue;
    records.cells.push_back(between(start, start));
    kept.push_back(records.since(records.cells.size() - 1, line));
  }
}

Header choose_header(const Lines& table, std::optional<size_t> principal, const Block& block, bool wants_none,
                     Notes& notes) {
  if (table.records.has_names) return {0, 1, 0};
  if (principal) return header_around({&table, *principal});
  Notes ignored;
  const size_t first =
      std::ranges::find_if(table.looks, [](Look look) { return look != Look::comment; }) - table.looks.begin();
  const Header found = table.value_columns == 0 ? Header{first, std::min(first + 1, table.looks.size()), first}
                                                : find_header({&table, block.begin}, wants_none ? ignored : notes);
  const size_t top = found.principal.value_or(found.end);
  return wants_none ? Header{top, top, std::nullopt} : found;
}

}  // namespace

std::variant<Body, Refusal> find_body(Text text, Records& records, const Overrides& overrides, Notes& notes) {
  std::vector<Record>& rows = records.rows;
  std::optional<size_t> principal;
  if (const uint32_t line = overrides.header_line.value_or(0); line > 0 || records.has_names) {
    const bool is_first = records.has_names || records.orientation == Orientation::rows;
    principal = is_first ? 0 : std::ranges::lower_bound(rows, line, {}, &Record::line) - rows.begin();
  }
  const size_t from = principal ? *principal + 1 : 0;
  if (from >= rows.size()) return Refusal::no_data;

  const Lines table(records, from);
  const Block block = longest_block(table, from, overrides.join_blocks.value_or(true));
  const Header header = choose_header(table, principal, block, overrides.header_line == 0U, notes);
  const size_t end = without_footer(table, header.end, std::max(block.end, header.end));
  if (end == header.end) return Refusal::no_data;
  const size_t width = width_of(table, header, end);
  if (width > kMaxColumns + 2) return Refusal::too_many_columns;  // A border on each side is no column.

  Body body{names_of(table, header, width, notes), header.principal ? rows[*header.principal].line : 0};
  const bool keeps_blanks = table.is_one_column && !records.is_list && records.column_lines.empty() &&
                            std::ranges::count(body.names, "") + 1 >= static_cast<ptrdiff_t>(width);
  if (keeps_blanks && rows[end - 1].line - rows[header.end].line >= kMaxCells) return Refusal::too_many_cells;

  std::vector<Record> kept;
  kept.reserve(end - header.end);
  uint32_t title = 0;
  for (size_t i = 0, next = 0; i < rows.size(); ++i) {
    const Line line{&table, i};
    const bool is_within = i >= header.end && i < end;
    while (table.notable[next] < i) ++next;
    if (is_within && i < table.notable[next] && !keeps_blanks && table.width <= width) {
      const size_t run_end = std::min(table.notable[next], end);
      kept.insert(kept.end(), rows.data() + i, rows.data() + run_end);
      i = run_end - 1;
      continue;
    }
    const char* const outside = i >= end ? "footer" : (i < header.begin ? "preamble" : "extra_header");
    const char* const reason =
        is_within ? fault_of(line, header, width) : (line.is(Look::comment) ? "comment" : outside);
    if (reason == nullptr) kept.push_back(rows[i]);
    if (reason != nullptr && i != header.principal) notes.leave_out(rows[i].line, reason);
    if (is_within && title == 0 && i > block.begin && is_block_title(line, block)) title = rows[i].line;
    const bool is_above_row = i + 1 >= header.end + (header.principal ? 0 : 1) && i + 1 < end;
    if (keeps_blanks && is_above_row && line.below().follows_gap())
      add_blank_lines(text, records, rows[i], rows[i + 1].line, kept);
  }
  if (title > 0 && !overrides.join_blocks) notes.add("ambiguous_block").with("line", title).between(true, false);
  rows.swap(kept);
  if (rows.empty()) return Refusal::no_data;
  return body;
}

}  // namespace r2lab::table
