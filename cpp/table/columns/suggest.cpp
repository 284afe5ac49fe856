#include "table/columns/suggest.hpp"

#include <algorithm>
#include <cmath>

namespace r2lab::table {
namespace {

/// From the most useful to the least.
enum class Use : uint8_t { measurement, sparse, index, identifier, constant, none };

/// Whether any word of a name is in a word list.
bool mentions(Text name, Text words) {
  for (Scanner scanner{name}; !scanner.done();) {
    const Text word = scanner.take_letters();
    if (is_one_of(word, words)) return true;
    if (word.empty()) scanner.advance(1);
  }
  return false;
}

bool names_an_identifier(Text name) {
  return mentions(name, "id|code|zip|postcode|unnamed|") || name.ends_with("ID") || name.ends_with("Id") ||
         is_one_of(Folded(name).text(), "#|no|no.|nr|nr.|id|row|rownames|obs|serial|") || name.ends_with("番号") ||
         name.ends_with("コード") || contains(name, "品質情報") || contains(name, "現象なし情報");
}

/// Under any other name, 1, 2, 3 may well be a dose or a day.
bool names_a_count(Text name) {
  return name.empty() ||
         mentions(name,
                  "index|idx|no|nr|row|obs|observation|sample|trial|run|case|subject|student|participant|patient|item|"
                  "record|") ||
         is_one_of(name, "i|n|num|number|試料|サンプル|");
}

Use use_of(const Column& column) {
  const std::vector<double>& values = column.values;
  const auto first = std::ranges::find_if_not(values, [](double value) { return std::isnan(value); });
  if (first == values.end()) return Use::none;
  const auto differs = [&](double value) { return value != *first && !std::isnan(value); };
  const size_t present = values.size() - column.gaps;
  if (present > 1 && std::ranges::none_of(values, differs)) return Use::constant;
  if (column.format.kind == ColumnKind::number) {
    const auto skips = [](double value, double next) { return next != value + 1; };
    const bool counts = present > 2 && std::ranges::adjacent_find(values, skips) == values.end();
    if (names_an_identifier(column.name)) return counts ? Use::index : Use::identifier;
    if (counts && (*first == 0 || *first == 1) && names_a_count(column.name)) return Use::index;
  }
  return present * 2 < values.size() ? Use::sparse : Use::measurement;
}

/// "x", "X1" or "x (cm)".
bool is_named(Text name, Text letter) {
  Scanner scanner{name};
  return is_one_of(scanner.take_letters(), letter);
}

}  // namespace

void suggest_columns(Table& table) {
  const std::vector<Column>& columns = table.columns;
  const bool has_names = std::ranges::any_of(columns, [](const Column& column) { return !column.name.empty(); });
  std::vector<Use> uses(columns.size());
  for (size_t i = 0; i < columns.size(); ++i) {
    uses[i] = use_of(columns[i]);
    // R and pandas print the row labels first, with no name, however the rows were filtered or sorted.
    const bool is_row_label =
        i == 0 && has_names && columns[0].name.empty() && columns[0].format.kind == ColumnKind::number;
    if (is_row_label && uses[i] == Use::measurement) uses[i] = Use::identifier;
    if (uses[i] <= Use::sparse) table.measurements.push_back(i);
  }
  // The most useful column but one; among equals, the one named for the axis, then one of the kind that suits it.
  const auto best = [&](Text letter, ColumnKind suited, std::optional<size_t> taken) {
    std::optional<size_t> choice;
    int lowest = static_cast<int>(Use::none) * 4;
    for (size_t i = 0; i < columns.size(); ++i) {
      const int rank = static_cast<int>(uses[i]) * 4 + (is_named(columns[i].name, letter) ? 0 : 2) +
                       (columns[i].format.kind == suited ? 0 : 1);
      if (i == taken || rank >= lowest) continue;
      lowest = rank;
      choice = i;
    }
    return choice;
  };
  std::optional<size_t> y = best("y|", ColumnKind::number, std::nullopt);
  std::optional<size_t> x = best("x|", ColumnKind::date, y);
  if (x && y && !is_named(columns[*y].name, "y|")) {
    // With nothing to tell them apart, x comes first. A lone measurement is y.
    const bool are_alike = uses[*x] == uses[*y] && columns[*x].format.kind == columns[*y].format.kind;
    const bool is_counted = uses[*x] == Use::index && *x > *y && !names_an_identifier(columns[*x].name);
    if (((are_alike || is_counted) && !is_named(columns[*x].name, "x|")) ||
        (is_named(columns[*y].name, "x|") && uses[*x] <= Use::index)) {
      x = y;
      y = best("y|", ColumnKind::number, x);
    }
  }
  // Of two columns, one that happens to be constant, or is not typed yet, is still meant to be plotted.
  const auto is_numeric = [](const Column& column) { return column.format.kind != ColumnKind::text; };
  if (columns.size() == 2 && std::ranges::all_of(columns, is_numeric) && std::max(uses[0], uses[1]) >= Use::constant) {
    table.x = 0;
    table.y = 1;
    return;
  }
  if (x && y && columns[*y].format.kind == ColumnKind::date && columns[*x].format.kind == ColumnKind::number)
    std::swap(x, y);
  table.x = x && uses[*x] < Use::identifier ? x : std::nullopt;
  table.y = y;
}

}  // namespace r2lab::table
