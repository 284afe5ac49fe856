#include "table/sources/lists.hpp"

#include <algorithm>
#include <cmath>

#include "table/layout/layout.hpp"
#include "table/sources/brackets.hpp"
#include "table/sources/code.hpp"
#include "table/sources/keys.hpp"
#include "table/values/cell.hpp"
#include "table/values/number.hpp"

namespace r2lab::table {
namespace {

/// A quick look for a bracket or an assignment, which spares an ordinary table the parser.
bool may_hold_lists(Text text) {
  const size_t length = std::min<size_t>(text.size(), 512);
  return contains(text.substr(0, length), "（") || std::ranges::any_of(Text("[({=:"), [&](char c) {
           return contains(text.substr(0, length), c) || contains(text.substr(text.size() - length), c);
         });
}

/// Whether each of the first groups could also be one negative number, as accountants write it: (1,250).
bool could_be_negatives(const Brackets& found) {
  return std::ranges::all_of(
      std::span(found.groups).first(std::min<size_t>(found.groups.size(), 8)), [](const Group& group) {
        return group.bracket == '(' &&
               !std::isnan(read_number(Folded(group.whole).text()).value_or(Number{}).with_point);
      });
}

/// Accountants' brackets, "[Section]" headings and lines such as "A: 1 2" are not lists.
bool are_lists(const Brackets& found) {
  const std::vector<Record>& rows = found.records.rows;
  size_t longest = 0;
  size_t values = 0;
  for (size_t i = 0; i < std::min<size_t>(rows.size(), 8); ++i) {
    const Cells cells = found.records.of(rows[i]);
    longest = std::max(longest, cells.size());
    values += range_of(cells[0]) ? 1 : value_count(cells.first(std::min<size_t>(cells.size(), 32)));
  }
  const Text first = found.records.cells[0];
  const bool are_pairs =
      std::ranges::all_of(rows, [](Record row) { return row.count == 2; }) && !std::isnan(read_plain(first));
  if (could_be_negatives(found) && (found.has_strays || !are_pairs)) return false;
  const Group& last = found.groups.back();
  const bool is_name_repeated =
      longest <= 2 && found.groups.size() > 1 && found.groups[0].name == last.name;  // dose=5,7.5
  if (last.bracket == '\0' && !last.name.empty() && (is_name_repeated || rows.size() > std::max<size_t>(longest, 2)))
    return false;
  return values > 0 && (longest > 1 || last.bracket != '(') && (values > 1 || found.other_lines.empty());
}

Text key_at(const Brackets& found, size_t cell) { return cell < found.keys.size() ? found.keys[cell] : Text(); }

/// {1: 2.5, 2: 4.1}: a row for each key.
void arrange_as_pairs(const Brackets& found, Records& records) {
  for (size_t cell = 0; cell < found.records.cells.size(); ++cell) {
    records.cells.push_back(key_at(found, cell));
    records.cells.push_back(found.records.cells[cell]);
    records.rows.push_back(records.since(records.cells.size() - 2, found.records.rows[0].line));
  }
}

/// Adds a cell for each number of R's or MATLAB's 1:3.
void add_range(Range range, Records& records) {
  std::string& digits = records.made.emplace_back();
  for (size_t place = 0; place < range.size(); ++place) digits.append(range.spell(place)).append(" ");
  for (Scanner scanner{digits}; !scanner.done(); scanner.advance(1))
    records.cells.push_back(scanner.take_any("-.0123456789"));
}

/// Variables side by side: a column for a flat list, and for each place in a list of lists.
std::optional<Refusal> arrange_by_variables(const Brackets& found, Records& records) {
  const Records& groups = found.records;
  std::vector<Record> columns;
  for (size_t begin = 0, end = 0; begin < groups.rows.size(); begin = end) {
    const Group& group = found.groups[begin];
    size_t width = 0;
    do {
      width = std::max<size_t>(width, groups.rows[end++].count);
    } while (end < groups.rows.size() && found.groups[end].variable == group.variable);
    const bool is_flat = end - begin == 1;
    for (size_t place = 0; place < (is_flat ? 1 : width); ++place) {
      if (columns.size() == kMaxColumns) return Refusal::too_many_columns;
      if (records.is_overfull()) return Refusal::too_many_cells;
      const size_t first = records.cells.size();
      records.cells.push_back(group.name);
      const Text cell = groups.cell(groups.rows[begin], 0);
      const std::optional<Range> range =
          is_flat && width == 1 && groups.operand_around(cell).empty() ? range_of(cell) : std::nullopt;
      if (range && range->size() + records.cells.size() > kMaxCells) return Refusal::too_many_cells;
      if (range) add_range(*range, records);
      for (size_t i = 0; !range && i < (is_flat ? width : end - begin); ++i) {
        records.cells.push_back(is_flat ? groups.cell(groups.rows[begin], i)
                                        : groups.cell(groups.rows[begin + i], place));
      }
      columns.push_back(records.since(first, groups.rows[begin].line));
    }
  }
  records.has_names = true;
  return stand_upright(records, columns);
}

std::optional<Refusal> arrange(Brackets& found, const Overrides& overrides, Records& records) {
  const std::vector<Group>& groups = found.groups;
  const Record first = found.records.rows[0];
  const Text key = key_at(found, first.first);
  if (!key.empty() && is_value(key) && groups.size() == 1) {
    arrange_as_pairs(found, records);
    return std::nullopt;
  }
  const bool is_keyed = !key.empty() && !is_value(key);
  const bool are_points = groups[0].bracket == '(' && first.count == 2;
  const bool are_variables =
      groups[0].variable != groups.back().variable || (groups.size() == 1 && !groups[0].name.empty());
  if (!is_keyed && are_variables && !are_points) return arrange_by_variables(found, records);

  if (!is_keyed) records = std::move(found.records);
  if (is_keyed) return arrange_by_keys(found.records, found.keys, records);
  const bool is_few = groups.size() == 1 || (groups.size() == 2 && first.count > 2 && is_value(records.cell(first, 1)));
  const bool runs_along = overrides.orientation ? overrides.orientation == Orientation::rows
                                                : !are_points && (is_few || runs_along_rows(records));
  return runs_along ? stand_upright(records, std::vector(records.rows)) : std::nullopt;
}

}  // namespace

std::optional<Refusal> read_lists(Text text, const Overrides& overrides, Records& records, Notes& notes) {
  const Separator separator = overrides.separator.value_or(Separator::comma);
  if ((separator != Separator::comma && separator != Separator::space) || !may_hold_lists(text)) return std::nullopt;
  std::optional<Brackets> found = find_brackets(text, separator == Separator::space);
  if (found && found->commas_are_in_numbers && !overrides.separator) found = find_brackets(text, true);
  if (found && found->is_overfull()) return Refusal::too_many_cells;
  if (!found || !are_lists(*found)) return std::nullopt;

  if (!found->mixed_commas.empty() && !overrides.separator) {
    notes.add("ambiguous_separator").between("comma", "space").example = found->mixed_commas;
  }
  const std::vector<Record>& rows = found->records.rows;
  if (could_be_negatives(*found) && rows.size() > 1 && rows[0].line != rows[1].line && !overrides.separator) {
    notes.add("ambiguous_separator").between("comma", "tab").example = found->groups[0].whole;
  }
  for (const uint32_t line : found->other_lines) {
    notes.leave_out(line, line < rows.back().line ? "preamble" : "footer");
  }
  for (const Text code : found->unread) notes.add("unreadable_code").example = code;
  std::vector<Text> operands = found->records.operands;
  const std::optional<Refusal> refusal = arrange(*found, overrides, records);
  records.operands.swap(operands);
  records.is_list = true;
  records.separator = separator;
  return refusal;
}

}  // namespace r2lab::table
