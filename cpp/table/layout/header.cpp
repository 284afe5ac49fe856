#include "table/layout/header.hpp"

#include <algorithm>
#include <cmath>

#include "table/layout/subheader.hpp"
#include "table/sources/console.hpp"
#include "table/sources/split.hpp"
#include "table/values/plain.hpp"

namespace r2lab::table {
namespace {

constexpr size_t kMostHeaderRows = 6;
constexpr size_t kRowsToCompare = 5;

bool is_year(double value) { return value >= 1800 && value <= 2100 && value == std::floor(value); }

/// How the numbers of a line run, in the columns of values from `from` on.
struct Series {
  Series(Line line, size_t from) {
    double previous = kNaN;
    for (size_t column = from; column < line.table->width; ++column) {
      if (!line.table->holds_values(column)) continue;
      const double value = read_plain(line.cell(column));
      if (++count == 1) first = value;
      if (count > 1) step = count == 2 || value - previous == step ? value - previous : kNaN;
      rises = rises && (count == 1 || value > previous);
      are_years = are_years && is_year(value);
      previous = value;
    }
  }

  size_t count = 0;
  double first = kNaN;
  double step = kNaN;  ///< NaN unless it is the same throughout.
  bool rises = true;
  bool are_years = true;
};

/// "Hooke's law": where spaces separate, a title has single ones between its words.
bool may_be_title(Line line) { return line.has_words() && !contains(extent_of(line.cells()), "  "); }

/// Not "Cart run,," which fills one cell, nor "A =", nor a sentence with more words than the table has columns.
bool can_name(Line line) {
  const bool is_being_typed = line.below().below().is(Look::none);
  const bool is_sentence = line.has_words() && line.used() > line.table->width && !is_being_typed;
  const bool is_title = line.filled() < 2 && line.used() <= line.table->first_column + 1 && !line.table->is_one_column;
  return !is_sentence && !is_title && line.cell(line.used() - 1) != "=";
}

/// ",2015,2020" beside an empty corner or under "k,Pop,Pop", over rows that are mostly not years.
bool is_row_of_years(Line line) {
  const auto holds_years = [](Line row) {
    const Series series(row, row.table->first_column + 1);
    return series.are_years && series.count > (row.table->holds_values(row.table->first_column) ? 1 : 0);
  };
  const bool is_under_groups = distinct_count(line.above().cells()) < line.above().filled();
  int others = 0;
  for (Line row = line.below(); !row.is(Look::none) && row.index <= line.index + kRowsToCompare; row = row.below()) {
    others += holds_years(row) ? -1 : 1;
  }
  return (line.first().empty() || is_under_groups) && holds_years(line) && others > 0;
}

/// A line of a header that holds numbers: ",(1),(2)", ",$000,$000", years, or wells over the row "A".
bool only_looks_like_data(Line line) {
  if (line.below().is(Look::none) || line.is(Look::comment)) return false;
  if (is_numbering(line.cells())) return !mostly(line.below().cells(), is_bracketed);
  if (is_value(line.first()) || line.below().first().empty()) return false;
  if (mostly(line.cells(), is_scale)) return line.first().empty() || !mostly(line.cells(), is_bracketed);
  return is_row_of_years(line) || (line.below().first() == "A" && numbers_its_columns(line));
}

/// Under the names: units such as "s,cm" or "-,-", more words, or the name of pandas' index on a line of its own.
bool adds_below(Line line, Line principal) {
  if (!line.is(Look::gaps)) return line.is(Look::words) || only_looks_like_data(line);
  const bool has_no_units = line.index == principal.index + 1 && is_units(line.cells()) && line.table->width > 1;
  return has_no_units || (principal.first().empty() && line.used() == 1) || only_looks_like_data(line);
}

/// Above the names: ",left,,right," spans the table, which a title or "User,Kim" among other settings does not.
bool adds_above(Line line) {
  const Line names = line.below();
  if (line.is(Look::comment) || names.follows_gap() || line.count() != names.count()) return false;
  if (may_be_title(line) && !is_units(names.cells())) return false;
  if (line.first().empty()) return true;
  if (!line.is(Look::words) || line.first().ends_with(':')) return false;
  const size_t pair = line.table->first_column + 2;
  const bool is_alone = line.follows_gap() || line.above().filled() < 2;
  return line.used() > pair || (line.used() == pair && names.used() == pair && is_alone);
}

/// Of the nearest lines of words above the data, the one that tells the most columns apart: "x,y" and not "cm,cm".
std::optional<Line> names_above(Line first_data) {
  const auto is_title = [](Line line) {  // "Run,4" above a gap
    return line.is(Look::flawed) && line.below().follows_gap() && line.starts_with_text();
  };
  Line line = first_data.above();
  while (!line.is(Look::none) && !line.is(Look::words) && !is_title(line)) line = line.above();

  std::optional<Line> best;
  size_t most = 0;
  bool has_names = false;
  for (size_t step = 0; step < kMostHeaderRows && line.is(Look::words); ++step, line = line.above()) {
    const bool only_adds = is_units(line.cells()) || is_types(line.cells());
    const bool is_too_wide = best && line.used() > std::max(line.table->width, best->count());
    const size_t named = distinct_count(line.cells().subspan(std::min(line.table->first_value_column, line.count())));
    const size_t merit = 2 * named + (only_adds ? 1 : 2);  // Among equals, names beat units.
    if (merit > most && can_name(line) && !is_too_wide && !(has_names && may_be_title(line))) {
      most = merit;
      best = line;
      has_names = !only_adds;
    }
    if (line.follows_gap() && !only_adds) break;
  }
  return best;
}

/// "NA,NA" or "5,oops" above the first good row.
bool is_damaged_row(Line line) {
  const Lines& table = *line.table;
  if (line.is(Look::gaps)) return line.count() == table.width && (table.width == 1 || line.filled() > 1);
  return line.is(Look::flawed) && !line.starts_with_text() && line.count() >= table.width &&
         line.misfits() * 2 <= table.value_columns;
}

/// "# x y", but not "# Source: NOAA" or "> head(d)".
bool is_commented_header(Line line) {
  const Cells words = line.cells();
  const bool is_sentence = std::ranges::any_of(words, [](Text word) { return word.ends_with(':'); });
  if (!line.is(Look::comment) || words.size() != line.table->width) return false;
  const bool is_padded_title = words.back().data() != nullptr && without_comment_mark(words.back()).empty();  // # Run,,
  return value_count(words) == 0 && !is_sentence && !is_padded_title && !is_prompt(extent_of(words));
}

/// "k,2018,2019" over rows that look otherwise is a header, and "k,10,20,30" may be. Notes a doubt.
bool has_years_for_names(Line line, Notes& notes) {
  const size_t columns = line.table->value_columns;
  const size_t corner = !is_value(line.cell(0)) && line.table->first_column == 0 ? 1 : 0;
  if (line.below().is(Look::none) || (corner == 0 && columns < 3)) return false;
  const Series series(line, corner);
  for (Line row = line.below(); !row.is(Look::none) && row.index <= line.index + kRowsToCompare; row = row.below()) {
    const Series other(row, corner);
    if (std::isnan(series.step) ? other.first > 1000 && other.first < 4000 : other.step == series.step) return false;
  }
  const bool are_years = series.are_years && (columns == 1 || (series.step != 0 && std::abs(series.step) <= 10));
  if (are_years ? columns < 3 : corner == 1 && series.step > 0 && columns >= 3) {
    const size_t number = line.record().line;
    notes.add("ambiguous_header").with("line", number).between(are_years ? number : 0, are_years ? 0 : number);
  }
  return are_years;
}

}  // namespace

bool numbers_its_columns(Line line) {
  const Series series(line, line.table->first_column + 1);
  const bool counts = series.step == 1 && (series.first == 0 || series.first == 1 || series.are_years);
  const Text label = line.below().first();
  if (!line.first().empty()) return counts && series.count >= 3 && label == "A" && line.first() != "A";
  if (is_value(label)) return counts && (series.first != 1 || series.count >= 3);
  return !label.empty() && (counts || (series.rises && series.count >= 3));
}

Header header_around(Line principal) {
  Line top = principal;
  Line end = principal.below();
  while (end.index - principal.index < kMostHeaderRows && adds_below(end, principal)) end = end.below();
  while (top.index > 0 && principal.index - top.index < 2 && adds_above(top.above())) top = top.above();
  return {top.index, end.index, principal.index};
}

Header find_header(Line first_data, Notes& notes) {
  const std::optional<Line> names = names_above(first_data);
  const bool names_fit = names && names->used() >= first_data.used() && !names->first().ends_with(':');
  if (!names_fit && numbers_its_columns(first_data)) return header_around(first_data);
  const Line above = first_data.above();
  const bool has_year_among_names =
      above.is(Look::flawed) && above.starts_with_text() && above.used() == first_data.used();
  if (names && names->used() < above.used() && has_year_among_names) return header_around(above);  // k,mass,2019
  if (names) return header_around(*names);

  Line top = first_data;
  while (is_damaged_row(top.above())) top = top.above();
  if (top.first().empty() && only_looks_like_data(top)) return header_around(top);
  if (top.above().is(Look::flawed) && can_name(top.above())) return header_around(top.above());  // k,2018,growth
  for (const Line line : {top.above(), top.above().above()}) {
    if (top.above().is(Look::comment) && is_commented_header(line)) return {line.index, top.index, line.index};
  }
  if (top.index == first_data.index && has_years_for_names(top, notes)) return header_around(top);
  return {top.index, top.index, std::nullopt};
}

}  // namespace r2lab::table
