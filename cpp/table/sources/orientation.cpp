#include "table/sources/orientation.hpp"

#include <algorithm>

#include "table/values/cell.hpp"

namespace r2lab::table {
namespace {

/// How many cells at a record's start are its label. Where spaces separate, a label may be several words.
size_t label_length(const Records& records, const Record& row) {
  const Cells cells = records.of(row);
  size_t length = 0;
  while (length < cells.size() && kind_of(cells[length]) == Kind::text) {
    if (++length == 1 && records.separator != Separator::space) break;
  }
  return length;
}

}  // namespace

bool runs_along_rows(const Records& records) {
  constexpr size_t kMostLines = 40;
  constexpr size_t kLookAhead = 64;
  if (records.rows.size() > kMostLines || records.has_names) return false;
  size_t variables = 0;
  size_t labelled = 0;
  size_t longest = 0;
  size_t widest_heading = 0;
  bool has_corner = false;
  for (const Record& row : records.rows) {
    if (row.is_comment != 0) continue;
    const size_t label = label_length(records, row);
    const Cells rest = records.of(row).subspan(label);
    const Cells start = rest.first(std::min(rest.size(), kLookAhead));
    const size_t values = value_count(start);
    const auto texts =
        static_cast<size_t>(std::ranges::count_if(start, [](Text cell) { return kind_of(cell) == Kind::text; }));
    if (values <= texts || (values == 1 && variables == 0 && label > 1)) {
      if (variables == 0) widest_heading = std::max(widest_heading, filled_count(records.of(row)));
      continue;
    }
    if (variables == 0 && is_blank(records.cell(row, 0)) && !is_blank(records.cell(records.rows.back(), 0))) {
      has_corner = true;
      ++labelled;
    }
    if (texts * 4 > values || (values > 1 && (kind_of(start[0]) == Kind::date) != (kind_of(start[1]) == Kind::date) &&
                               is_value(start[0]) && is_value(start[1]))) {
      return false;
    }
    ++variables;
    labelled += std::min<size_t>(label, 1);
    longest = std::max(longest, filled_count(rest) + (rest.size() > kLookAhead ? 0 : values - filled_count(start)));
  }
  if (variables == 0 || (widest_heading >= 2 && widest_heading + 1 >= std::min<size_t>(longest, 6) &&
                         (records.separator != Separator::space || widest_heading + 1 >= longest))) {
    return false;
  }
  // An empty corner starts a header, unless that would leave a single row.
  if (has_corner && variables != 2) return false;
  if (labelled == variables) return longest >= 3 && longest > variables;
  return labelled == 0 && (variables <= 2 ? longest >= 4 : longest > std::max(variables * 10, size_t{30}));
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

std::optional<Refusal> transpose(Records& records, Notes& notes) {
  size_t longest = 0;
  for (const Record& row : records.rows)
    longest = std::max(longest, row.is_comment != 0 ? 0 : value_count(records.of(row)));
  std::vector<Record> variables;
  for (Record row : records.rows) {
    const Cells cells = records.of(row);
    const size_t label = label_length(records, row);
    const size_t values = value_count(cells);
    // A line of text as long as the data is a variable too. Where spaces separate, it is more likely a sentence.
    const bool is_full = filled_count(cells) >= std::max<size_t>(longest, 2) && records.separator != Separator::space;
    const bool is_title = variables.empty() && values == 1 && longest > 2;
    if (row.is_comment != 0 || is_title || (values == 0 && !is_full)) {
      notes.leave_out(row.line, row.is_comment != 0 ? "comment" : (variables.empty() ? "preamble" : "footer"));
      continue;
    }
    if (label > 1) {
      records.cells[row.first + label - 1] = extent_of(cells.first(label));
      row.first += label - 1;
      row.count -= label - 1;
    }
    variables.push_back(row);
  }
  return stand_upright(records, variables);
}

}  // namespace r2lab::table
