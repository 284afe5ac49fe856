// The stages of reading, each a folder:
//   text      characters and their ASCII twins
//   sources   the text as records of cells: lists, or lines split by a dialect
//   layout    which records are data, and the columns' names
//   values    one cell as a number, a time or a date
//   columns   a format for each column and its values; totals; what to plot
#include "table/read.hpp"

#include "table/columns/columns.hpp"
#include "table/columns/suggest.hpp"
#include "table/columns/totals.hpp"
#include "table/layout/layout.hpp"
#include "table/sources/dialect.hpp"
#include "table/sources/keys.hpp"
#include "table/sources/lists.hpp"
#include "table/sources/words.hpp"

namespace r2lab::table {
namespace {

std::optional<Refusal> read_records(Text text, const Overrides& overrides, Records& records, Notes& notes) {
  const std::optional<Refusal> refusal = read_lists(text, overrides, records, notes);
  if (refusal || records.is_list) return refusal;
  records = split(text, choose_dialect(text, overrides.separator, notes));
  if (records.is_overfull()) return Refusal::too_many_cells;
  const bool has_words = records.separator == Separator::space;
  if (has_words) {
    take_common_power(records);
    join_words(records);
  }
  if (const std::optional<Refusal> too_large = take_keys(records, notes); too_large || records.has_names)
    return too_large;
  if (overrides.orientation ? overrides.orientation == Orientation::rows : runs_along_rows(records)) {
    return transpose(records, notes);
  }
  if (overrides.header_line.value_or(0) == 0) leave_out_settings(records, notes);
  resplit_header(records);
  if (has_words) align_words(text, records);
  return std::nullopt;
}

std::variant<Body, Refusal> guess_layout(Text text, const Overrides& overrides, Records& records, Notes& notes) {
  if (const std::optional<Refusal> refusal = read_records(text, overrides, records, notes)) return *refusal;
  return find_body(text, records, overrides, notes);
}

void leave_out_totals(const std::vector<uint32_t>& totals, Records& records, Notes& notes) {
  size_t kept = 0;
  for (size_t row = 0, next = 0; row < records.rows.size(); ++row) {
    if (next < totals.size() && totals[next] == row) {
      notes.leave_out(records.rows[row].line, "total");
      ++next;
    } else {
      records.rows[kept++] = records.rows[row];
    }
  }
  records.rows.resize(kept);
}

}  // namespace

std::optional<Refusal> read(Text text, const Overrides& overrides, Reading& reading) {
  auto& [table, records, names] = reading;
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  const std::variant<Body, Refusal> found =
      (overrides.is_grid ? read_grid : guess_layout)(text, overrides, records, table.notes);
  const Body* const body = std::get_if<Body>(&found);
  if (body == nullptr) return *std::get_if<Refusal>(&found);

  const size_t layout_notes = table.notes.all.size();
  if (const std::optional<Refusal> refusal = read_columns(records, *body, overrides, table)) return refusal;
  const std::vector<uint32_t> totals = overrides.is_grid ? std::vector<uint32_t>() : labelled_totals(records, table);
  if (!totals.empty() && !overrides.keep_totals) {
    // Their cells had a say in the formats, so the columns are read afresh.
    while (table.notes.all.size() > layout_notes) table.notes.all.pop_back();
    leave_out_totals(totals, records, table.notes);
    if (const std::optional<Refusal> refusal = read_columns(records, *body, overrides, table)) return refusal;
  }

  table.source_lines.resize(records.rows.size());
  for (size_t row = 0; row < records.rows.size(); ++row) table.source_lines[row] = records.rows[row].line;
  table.separator = records.separator;
  table.orientation = records.orientation;
  table.header_line = body->header_line;
  if (totals.empty()) note_unlabelled_total(table);
  suggest_columns(table);
  names = body->names;
  table.made = std::move(records.made);
  return std::nullopt;
}

std::variant<Table, Refusal> read_table(Text text, const Overrides& overrides) {
  Reading reading;
  if (const std::optional<Refusal> refusal = read(text, overrides, reading)) return *refusal;
  return std::move(reading.table);
}

}  // namespace r2lab::table
