#include <algorithm>

#include "table/layout/header.hpp"
#include "table/layout/subheader.hpp"
#include "table/sources/split.hpp"
#include "table/values/plain.hpp"

namespace r2lab::table {
namespace {

/// One line of words, without Markdown's emphasis.
std::string tidy(Text cell) {
  Text text = trim(cell);
  if (text.size() > 4 && text.starts_with("**") && text.ends_with("**")) text = text.substr(2, text.size() - 4);
  const std::string label = label_of(text);
  std::string name;
  for (Scanner scanner{label}; !scanner.done();) name += scanner.take_any(" \t\r\n").empty() ? scanner.advance(1) : " ";
  return name;
}

void add_to_names(Line line, Line principal, std::vector<std::string>& names) {
  const Records& records = line.table->records;
  const Cells cells = line.cells();
  const bool is_above = line.index < principal.index;
  const bool is_below = line.index > principal.index;
  const bool are_units = is_below && is_units(cells);
  const bool is_one_group = distinct_count(cells) == 1 && line.filled() + 1 >= names.size() && names.size() > 2;
  const bool is_stray_word = !are_units && line.used() == 1 && !names[0].empty() && names.size() > 1;
  if (is_above && is_one_group) return;
  if (is_below && (line.is(Look::comment) || is_types(cells) || is_numbering(cells) || is_stray_word)) return;
  Text cell;
  for (size_t column = 0; column < names.size(); ++column) {
    // A merged cell is saved in its first column alone.
    const bool is_merged = is_above && line.cell(column).empty() && !principal.cell(column).empty();
    if (!is_merged) cell = records.cell(line.record(), column);
    const bool is_marked = line.is(Look::comment) && column == 0 && !without_comment_mark(cell).empty();
    const std::string part = tidy(is_marked ? without_comment_mark(cell) : cell);
    std::string& name = names[column];
    if (part.empty() || part == name || (are_units && part == "-")) continue;
    const bool needs_brackets = are_units && !name.empty() && !is_bracketed(Folded(part).text());
    name.append(name.empty() ? "" : " ").append(needs_brackets ? "(" + part + ")" : part);
  }
}

/// Rows that start 0, 1, 2 or, filtered, 0, 2, 7. Between commas, only a point rules out decimal commas.
bool starts_with_index(Line first) {
  const auto number = [](Line line) { return read_plain(line.cell(0)); };
  bool is_whole = first.table->records.separator != Separator::comma;
  bool is_index = false;
  for (Line line = first; line.index < first.index + 5 && is_value(line.cell(0)); line = line.below()) {
    const double step = line.index > first.index ? number(line) - number(line.above()) : kNaN;
    if (step <= 0 || contains(line.cell(0), '.')) return false;
    is_index = is_index || step == 1 || (step > 0 && step != number(first.below()) - number(first));
    is_whole = is_whole || contains(extent_of(line.cells()), '.');
  }
  return is_whole && is_index && number(first) < 1000;
}

/// R, Jupyter and serial monitors put a label before each row, and give it no name: "x y" over "Fiat 1.5 20".
bool has_row_labels(Line names, Line first) {
  const Records& records = first.table->records;
  const auto is_quoted = [&](Line line) { return trim(records.cell(line.record(), 0)).starts_with('"'); };
  const bool is_label = is_quoted(first) || !first.table->holds_values(0);
  return records.has_stamps || (is_label && (is_quoted(names) || records.separator != Separator::comma)) ||
         starts_with_index(first);
}

}  // namespace

std::vector<std::string> names_of(const Lines& table, const Header& header, size_t width, Notes& notes) {
  std::vector<std::string> names(width);
  if (!header.principal) return names;
  const Line principal{&table, *header.principal};
  for (size_t i = header.begin; i < header.end; ++i) add_to_names({&table, i}, principal, names);
  if (principal.count() >= width || !table.holds_values(width - 1)) return names;
  if (principal.count() + 1 == width && has_row_labels(principal, {&table, header.end})) {
    std::ranges::rotate(names, names.end() - 1);
  } else {
    notes.add("short_header")
        .with("line", principal.record().line)
        .with("names", principal.count())
        .with("cells", width);
  }
  return names;
}

}  // namespace r2lab::table
