#include "table/sources/keys.hpp"

#include <algorithm>

#include "table/values/cell.hpp"

namespace r2lab::table {
namespace {

struct Pair {
  Text key;
  Text value;
};

/// "temp:21.5", "temp = 21.5 C" or "temp:nan".
std::optional<Pair> pair_of(Text cell) {
  const size_t mark = cell.find_first_of(":=");
  if (mark == Text::npos) return std::nullopt;
  const Pair pair{trim(cell.substr(0, mark)), trim(cell.substr(mark + 1))};
  const bool is_name = !pair.key.empty() && !is_digit(pair.key[0]) && !is_value(cell);
  return is_name && !pair.value.empty() ? std::optional(pair) : std::nullopt;
}

/// Adds a line's values and their keys, if every cell but a leading time is a pair, and some hold values.
bool take_pairs(Cells cells, Records& groups, std::vector<Text>& keys) {
  const size_t first = keys.size();
  bool has_value = false;
  for (const Text cell : cells.first(used_count(cells))) {
    std::optional<Pair> pair = pair_of(cell);
    has_value = has_value || (pair && is_value(pair->value));
    if (!pair && keys.size() == first && contains(cell, ':') && is_value(cell)) pair = {{}, cell};
    if (!pair) {
      has_value = false;
      break;
    }
    keys.push_back(pair->key);
    groups.cells.push_back(pair->value);
  }
  keys.resize(has_value ? keys.size() : first);
  groups.cells.resize(keys.size());
  return has_value;
}

}  // namespace

std::optional<Refusal> arrange_by_keys(const Records& groups, Cells keys, Records& records) {
  std::vector<Text> names;
  std::vector<uint32_t> columns(groups.cells.size());
  for (size_t cell = 0, column = 0; cell < groups.cells.size(); ++cell, ++column) {
    // Keys mostly come in the same order each time.
    const Text key = cell < keys.size() ? keys[cell] : Text();
    if (column >= names.size() || names[column] != key) column = std::ranges::find(names, key) - names.begin();
    if (column == names.size()) names.push_back(key);
    if (names.size() > kMaxColumns) return Refusal::too_many_columns;
    columns[cell] = static_cast<uint32_t>(column);
  }
  if (uint64_t{names.size()} * groups.rows.size() > kMaxCells) return Refusal::too_many_cells;
  records.cells.swap(names);
  const size_t width = records.cells.size();
  records.rows = {records.since(0, groups.rows[0].line)};
  for (const Record& group : groups.rows) {
    const size_t first = records.cells.size();
    records.cells.resize(first + width);
    for (size_t cell = group.first; cell < group.first + group.count; ++cell) {
      records.cells[first + columns[cell]] = groups.cells[cell];
    }
    records.rows.push_back(records.since(first, group.line));
  }
  records.has_names = true;
  return std::nullopt;
}

std::optional<Refusal> take_keys(Records& records, Notes& notes) {
  constexpr size_t kMostLinesAbove = 50;
  Records groups;
  std::vector<Text> keys;
  std::vector<Record> others;
  bool is_one_to_a_line = true;
  for (const Record& row : records.rows) {
    const size_t first = keys.size();
    if (row.is_comment == 0 && take_pairs(records.of(row), groups, keys)) {
      // A logger may give each value a line. The row then goes on until its first key comes again.
      is_one_to_a_line = is_one_to_a_line && keys.size() == first + 1;
      if (first > 0 && is_one_to_a_line && keys.back() != keys[0]) {
        groups.rows.back().count += 1;
      } else {
        groups.rows.push_back(groups.since(first, row.line));
      }
      continue;
    }
    others.push_back(row);
    // The first and last lines of a log may be cut. Bare values elsewhere are a table, and the pairs its settings.
    const bool is_cut = &row == &records.rows.front() || &row == &records.rows.back();
    const bool has_values = row.is_comment == 0 && value_count(records.of(row).subspan(records.has_stamps ? 1 : 0)) > 0;
    if ((has_values && !is_cut) || others.size() > groups.rows.size() + kMostLinesAbove) return std::nullopt;
  }
  // In "Ann:5" over "Bo:7" the keys are labels of rows.
  const bool keys_recur =
      groups.rows.size() > 1 && std::ranges::count(keys, keys[groups.rows[1].first + groups.rows[1].count - 1]) > 1;
  if (!keys_recur) return std::nullopt;
  for (const Record& row : others) notes.leave_out(row.line, row.line < groups.rows[0].line ? "preamble" : "comment");
  return arrange_by_keys(groups, keys, records);
}

}  // namespace r2lab::table
