#include "table/sources/attempt.hpp"

#include <algorithm>
#include <cmath>

#include "table/sources/keys.hpp"
#include "table/sources/words.hpp"
#include "table/values/cell.hpp"
#include "table/values/number.hpp"

namespace r2lab::table {
namespace {

// A row scores the separator's weight plus its share of values. These say how much of that it keeps.
constexpr double kRaggedRow = 0.6;      // It has another number of cells than most.
constexpr double kRowWithKey = 0.1;     // "Gain: 5" splits at its space, though the table below may not.
constexpr double kUnderHeader = 2.2;    // Names that fit outweigh a rival that finds twice the rows.
constexpr double kSpacedValue = 0.2;    // The "5 100" of "1,5 100,2" is hardly a number.
constexpr double kStrayWords = 0.5;     // Any sentence splits at spaces, so its words count as half a bad cell.
constexpr double kOnlyTrailing = -0.5;  // The weight of a separator with nothing after it, as in "1,5;".

/// "1," of "1,\t2", or "5   7" of "1,5   7,2": a cell that shows that its line was split at the wrong marks.
bool is_missplit(Text cell, Separator separator) {
  if (cell.ends_with(',') && is_value(cell.substr(0, cell.size() - 1))) return true;
  if (separator == Separator::space) return contains(cell, ',') && !cell.ends_with(',') && !cell.ends_with(']');
  return separator == Separator::comma && is_digit(Scanner{cell}.peek()) && contains(trim(cell), "  ");
}

/// From 0 to 1: how much of a row is values, beside text with digits, which may be values that were cut badly.
double share_of_values(Cells cells, Separator separator) {
  double found = 0;
  double all = 0;
  bool has_words = false;
  for (const Text cell : cells) {
    const Kind kind = kind_of(cell);
    if (kind < Kind::text) continue;
    const bool is_suspect = kind == Kind::text || (kind == Kind::quantity && contains(cell, "  "));
    if (is_suspect && is_missplit(cell, separator)) return 0;
    const bool is_spaced = separator == Separator::comma && is_digit(cell[0]) && contains(trim(cell), ' ') &&
                           (kind == Kind::quantity || (kind == Kind::number && is_digit(cell.back())));
    if (is_value(kind)) found += is_spaced ? kSpacedValue : 1;
    if (is_value(kind) || has_digit(cell)) ++all;
    has_words = has_words || kind == Kind::text;
  }
  return found == 0 ? 0 : found / (all + (has_words && separator == Separator::space ? kStrayWords : 0));
}

/// "2\t\t-1" over "3.250000\t12": runs of tabs only line the columns up, so rows differ in tabs but not in cells.
bool is_padded(const Attempt& attempt, Cells names) {
  const Cells first = attempt.records.of(attempt.typical.rows[0]);
  const size_t filled = filled_count(first);
  bool differs = !names.empty() && used_count(names) != used_count(first);
  for (const Record& row : attempt.typical.rows) {
    if (filled_count(attempt.records.of(row)) != filled) return false;
    differs = differs || (used_count(attempt.records.of(row)) != used_count(first) && row.count != first.size());
  }
  return differs && filled >= 2 && (names.empty() || filled_count(names) == filled);
}

}  // namespace

Attempt::Attempt(Text excerpt, const Dialect& dialect, double weight)
    : dialect(dialect), records(split(excerpt, dialect)) {
  const Separator separator = dialect.separator;
  Notes ignored;
  if (separator == Separator::space) join_words(records);
  if (take_keys(records, ignored)) return;
  typical = typical_rows(records);
  if (typical.width < 2) return;
  const Record& model = *std::ranges::find_if(typical.rows, [&](Record row) { return row.count == typical.width; });
  values = value_count(records.of(model));
  const Cells names = header_above(model);
  // Labels of several words blur the count where spaces separate.
  const bool is_near = separator == Separator::space && names.size() >= values && names.size() < typical.width;
  has_header = filled_count(names) >= 2 && (names.size() == typical.width || names.size() == values || is_near) &&
               std::ranges::none_of(names, [&](Text name) { return is_missplit(name, separator); });
  const auto is_split = [&](Record row) { return filled_count(records.of(row)) >= 2; };
  if (!has_header && std::ranges::none_of(typical.rows, is_split)) weight = kOnlyTrailing;
  for (const Record& row : typical.rows) {
    const double share = row.count < 2 ? 0 : share_of_values(records.of(row), separator);
    const double kept =
        (row.count == typical.width ? 1 : kRaggedRow) * (records.of(row)[0].ends_with(':') ? kRowWithKey : 1);
    if (share > 0) score += (weight + share) * kept * (has_header ? kUnderHeader : 1);
  }
  if (separator == Separator::tab && is_padded(*this, names)) score = 0;
}

Cells Attempt::header_above(const Record& row) const {
  Record header = records.has_names ? records.rows[0] : Record{};
  for (const Record& other : records.rows) {
    if (other.line >= row.line) break;
    if (other.is_comment == 0 && value_count(records.of(other)) == 0) header = other;
  }
  return records.of(header);
}

Verdict weigh_one_column(const Attempt& attempt) {
  if (attempt.has_header) return {};
  const std::vector<Record>& rows = attempt.typical.rows;
  bool has_unsplit = false;     // 4 among 1,5 and 2,25
  bool has_padded_end = false;  // 1,50
  bool ends_differ = false;     // 1,5 and 2,25
  bool has_point = false;       // 1,100.5, but not the cents of 1,200.50
  bool has_thousands = false;   // 1,200
  bool starts_rise = rows.size() >= 3;
  double previous = -HUGE_VAL;
  for (const Record& row : rows) {
    const Cells cells = attempt.records.of(row);
    const Kind whole = kind_of(extent_of(cells));
    if (whole != Kind::number && whole != Kind::date) return {};
    const Text last = cells.back();
    starts_rise = starts_rise && read_plain(cells[0]) > previous && cells.size() <= 2;
    previous = read_plain(cells[0]);
    has_unsplit = has_unsplit || (cells.size() == 1 && row.line != rows.back().line);  // The last may be half typed.
    if (cells.size() == 1) continue;
    const bool is_money = last.size() >= 3 && !Scanner{cells[0]}.take_one_of(kCurrencies).empty();
    const bool has_leading_zero = last.size() > 1 && last[0] == '0' && is_digit(last[1]);  // 1,05
    if (whole == Kind::date || is_money || has_leading_zero) return {true, false};
    has_point = has_point || (contains(last, '.') && last.size() != Text("200.50").size());
    has_thousands = has_thousands || last.size() == 3;
    has_padded_end = has_padded_end || last.ends_with('0');
    ends_differ = ends_differ || last.size() != attempt.records.of(rows[0]).back().size();
  }
  // Decimals are written either all to one length or without zeros at the end.
  const bool are_odd_decimals = has_padded_end && ends_differ;
  const Cells names = attempt.header_above(rows[0]);
  const bool has_one_name = names.size() == 1 && (names[0].starts_with('"') || !contains(names[0], ','));
  if (!has_unsplit && !has_one_name) return {false, rows.size() > 1 && !are_odd_decimals};
  // The name may be a title and the short row unfinished, where the first cells rise as x does.
  const bool is_odd =
      has_point || (has_unsplit ? !has_one_name && (has_padded_end || has_thousands) : are_odd_decimals);
  return starts_rise && is_odd ? Verdict{false, true} : Verdict{true, has_unsplit != has_one_name};
}

}  // namespace r2lab::table
