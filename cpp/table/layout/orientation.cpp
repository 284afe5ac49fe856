#include <algorithm>

#include "table/layout/layout.hpp"
#include "table/values/cell.hpp"

namespace r2lab::table {
namespace {

constexpr size_t kMostLines = 40;
constexpr size_t kLookAhead = 64;

/// How many cells at a record's start are its label. Where spaces separate, a label may be several words.
size_t label_length(const Records& records, const Record& row) {
  const Cells cells =
      records.of(row).first(records.separator == Separator::space ? row.count : std::min<size_t>(row.count, 1));
  return std::ranges::find_if(cells, [](Text cell) { return kind_of(cell) != Kind::text; }) - cells.begin();
}

/// "2024-03-05,1.5": a date beside a number is a row, and no variable.
bool mixes_kinds(Cells cells) {
  return cells.size() > 1 && is_value(cells[0]) && is_value(cells[1]) &&
         (kind_of(cells[0]) == Kind::date) != (kind_of(cells[1]) == Kind::date);
}

}  // namespace

bool runs_along_rows(const Records& records) {
  if (records.rows.size() > kMostLines || records.has_names) return false;
  size_t variables = 0;
  size_t labelled = 0;
  size_t longest = 0;
  size_t heading = 0;  // The most cells in a line of words above the values.
  bool has_corner = false;
  for (const Record& row : records.rows) {
    if (row.is_comment != 0) continue;
    const size_t label = label_length(records, row);
    const Cells rest = records.of(row).subspan(label);
    const Cells start = rest.first(std::min(rest.size(), kLookAhead));
    const size_t values = value_count(start);
    const size_t texts = std::ranges::count(start, Kind::text, kind_of);
    const bool is_title = values == 1 && variables == 0 && label > 1;  // Results of run 4
    if (values <= texts || is_title) {
      if (variables == 0) heading = std::max(heading, filled_count(records.of(row)));
      continue;
    }
    if (texts * 4 > values || mixes_kinds(start)) return false;
    if (variables++ == 0)
      has_corner = is_blank(records.cell(row, 0)) && !is_blank(records.cell(records.rows.back(), 0));
    labelled += std::min<size_t>(label, 1);
    longest = std::max(longest, rest.size() > kLookAhead ? filled_count(rest) : values);
  }
  const size_t needed = records.separator == Separator::space ? longest : std::min<size_t>(longest, 6);
  const bool has_header = heading >= 2 && heading + 1 >= needed;
  // ",2019,2020" is a header too, unless that would leave a single row.
  if (variables == 0 || has_header || (has_corner && variables != 2)) return false;
  if (labelled + (has_corner ? 1 : 0) == variables) return longest >= 3 && longest > variables;       // x,1,2,3
  return labelled == 0 && !has_corner && (variables <= 2 ? longest >= 4 : longest > variables * 10);  // 1 2 3 5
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
