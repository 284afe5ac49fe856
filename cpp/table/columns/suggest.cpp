#include "table/columns/suggest.hpp"

#include <algorithm>
#include <cmath>

#include "table/columns/naming.hpp"
#include "table/columns/turns.hpp"
#include "table/values/number.hpp"

namespace r2lab::table {
namespace {

/// What a column is good for, from the most useful to the least.
enum class Use : uint8_t {
  measurement,
  sparse,       ///< A measurement that most rows lack.
  time,         ///< Goes on x, and on y only for want of anything else.
  setting,      ///< Holds for a block of rows: the month within a year, or the temperature of one run.
  index,        ///< Counts rows, trials or groups.
  uncertainty,  ///< Of another column.
  identifier,
  constant,
  none,
};

using Values = std::vector<double>;

/// The rules look at this many rows, which settle them as well as a million would.
constexpr size_t kRowsToJudge = 5000;

std::span<const double> start_of(const Column& column) {
  return std::span(column.values).first(std::min(column.values.size(), kRowsToJudge));
}

bool is_whole(const Column& column, double least = -HUGE_VAL, double most = HUGE_VAL) {
  const auto fits = [&](double value) {
    return std::isnan(value) || (value == std::floor(value) && value >= least && value <= most);
  };
  return column.format.kind == ColumnKind::number && std::ranges::all_of(start_of(column), fits);
}

/// Whether three steps in four go one way, as time does even where it starts again for each run.
bool mostly_runs_one_way(const Column& column) {
  const std::span<const double> values = start_of(column);
  size_t rises = 0;
  size_t falls = 0;
  for (size_t row = 1; row < values.size(); ++row) {
    rises += values[row] > values[row - 1] ? 1 : 0;
    falls += values[row] < values[row - 1] ? 1 : 0;
  }
  return rises >= 3 * falls || rises == 0;
}

bool is_time(const Column& column, bool is_first) {
  if (column.format.kind == ColumnKind::date) return true;
  const bool is_clock =
      column.format.unit.starts_with(kClockLeading) && column.name.find_first_not_of(" (s)") == std::string::npos;
  return (names_a_time(column.name) || is_clock) && (is_first || mostly_runs_one_way(column));
}

Use use_of(const Column& column, bool is_first) {
  const Values& values = column.values;
  const auto first = std::ranges::find_if_not(values, is_missing);
  if (first == values.end()) return Use::none;
  const size_t present = values.size() - column.gaps;
  const auto differs = [&](double value) { return value != *first && !std::isnan(value); };
  if (present > 1 && std::ranges::none_of(values, differs)) return Use::constant;
  if (is_time(column, is_first)) return Use::time;
  if (is_whole(column)) {
    const auto skips = [](double value, double next) { return next != value + 1; };
    const bool counts = present > 2 && std::ranges::adjacent_find(values, skips) == values.end();
    if (names_an_identifier(column.name)) return counts ? Use::index : Use::identifier;
    // Under any other name, 1, 2, 3 may well be a dose or a day.
    const auto could_count = [&] {
      return is_in_order(values) || is_whole(column, 0, static_cast<double>(values.size()));
    };
    if ((names_a_count(column.name) && could_count()) ||
        (counts && (*first == 0 || *first == 1) && may_name_a_count(column.name)))
      return Use::index;
  }
  return present * 2 < values.size() ? Use::sparse : Use::measurement;
}

/// 1990.875 beside the year 1990.
bool is_decimal_date(const Column& column, const Column& year) {
  const auto is_within = [](double date, double whole) { return !(date < whole || date > whole + 1); };
  return !is_whole(column) && std::ranges::equal(start_of(column), start_of(year), is_within);
}

/// 20, 20, 30, 30 beside 1, 2, 1, 2: it keeps one value while the next column runs, and then that starts again.
bool sets_runs_of(const Column& column, const Column& next) {
  const std::span<const double> values = start_of(column);
  const size_t length = std::ranges::find_if(values, [&](double value) { return value != values[0]; }) - values.begin();
  return length >= 3 && length < values.size() && next.values[length] == next.values[0] &&
         next.values[1] != next.values[0];
}

/// What columns say of each other.
void compare_columns(const std::vector<Column>& columns, std::vector<Use>& uses) {
  const auto is_useful = [&](size_t i) { return i < columns.size() && uses[i] <= Use::time; };
  for (size_t i = 0; i < columns.size(); ++i) {
    if (!is_useful(i)) continue;
    const auto is_subject = [&](const Column& other) { return names_uncertainty_of(columns[i].name, other.name); };
    const bool follows_value =
        std::ranges::any_of(std::span(uses).first(i), [](Use use) { return use <= Use::sparse; });
    if ((follows_value && names_an_uncertainty(columns[i].name)) || std::ranges::any_of(columns, is_subject))
      uses[i] = Use::uncertainty;
  }
  const auto year = std::ranges::find_if(columns, [](const Column& column) {
    return (column.name.empty() || names_a_time(column.name)) && column.gaps == 0 && is_whole(column, 1700, 2200);
  });
  for (size_t i = 0, place = year - columns.begin(); i < columns.size() && year != columns.end(); ++i) {
    if (i == place || !is_useful(i)) continue;
    const bool years_repeat = std::ranges::adjacent_find(start_of(*year)) != start_of(*year).end();
    const bool is_unnamed_part = columns[i].name.empty() && i > place && i <= place + 2 && i + 1 < columns.size() &&
                                 is_whole(columns[i], 1, i == place + 1 ? 12 : 31);
    const bool is_part =
        years_repeat && (is_unnamed_part || (names_part_of_a_date(columns[i].name) && is_whole(columns[i])));
    if (is_part) uses[i] = uses[place] == Use::constant ? Use::time : Use::setting;
    if (is_part && uses[place] == Use::measurement) uses[place] = Use::time;
    if (is_decimal_date(columns[i], *year)) {
      uses[i] = Use::time;
      uses[place] = std::max(uses[place], Use::setting);
    }
  }
  for (size_t i = 0; i + 2 < columns.size(); ++i) {
    const bool has_pair = is_useful(i + 1) && is_useful(i + 2);
    if (uses[i] == Use::measurement && has_pair && !is_named(columns[i].name, "x|") &&
        sets_runs_of(columns[i], columns[i + 1]))
      uses[i] = Use::setting;
  }
}

}  // namespace

void suggest_columns(Table& table) {
  const std::vector<Column>& columns = table.columns;
  const bool has_names = std::ranges::any_of(columns, [](const Column& column) { return !column.name.empty(); });
  std::vector<size_t> numeric;
  std::vector<Use> uses(columns.size());
  for (size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].format.kind != ColumnKind::text) numeric.push_back(i);
    uses[i] = use_of(columns[i], numeric.size() == 1);
    // R and pandas print the row labels first, with no name, however the rows were filtered or sorted.
    if (i == 0 && has_names && columns[0].name.empty() && uses[i] == Use::measurement) uses[i] = Use::identifier;
  }
  compare_columns(columns, uses);
  for (const size_t i : numeric) {
    if (uses[i] <= Use::setting) table.measurements.push_back(i);
  }

  // The first column that passes a test, or the first of the most useful, other than one that is taken.
  const auto first = [&](std::optional<size_t> taken, auto passes) {
    const auto found = std::ranges::find_if(numeric, [&](size_t i) { return i != taken && passes(i); });
    return found == numeric.end() ? std::nullopt : std::optional(*found);
  };
  const auto best = [&](std::optional<size_t> taken) {
    Use most = Use::none;
    for (const size_t i : numeric) most = i == taken ? most : std::min(most, uses[i]);
    return first(taken, [&](size_t i) { return uses[i] == most && most != Use::none; });
  };
  const auto named = [&](Text letter) {
    return first({}, [&](size_t i) { return uses[i] <= Use::sparse && is_named(columns[i].name, letter); });
  };

  std::optional<size_t> y = named("y|");
  std::optional<size_t> x = named("x|");
  const std::optional<size_t> time = first({}, [&](size_t i) { return uses[i] == Use::time; });
  if (time && (!x || !y || time < x)) x = time;
  if (!y && !x) {
    // With nothing to tell them apart, x comes first. A lone measurement is y, and so is one after an index.
    y = best({});
    x = best(y);
    const bool are_alike = x && uses[*x] == uses[*y];
    const bool is_counted = x && x > y &&
                            (uses[*x] == Use::sparse || (uses[*x] == Use::index && may_name_a_count(columns[*x].name) &&
                                                         !names_a_count(columns[*x].name)));
    if (are_alike || is_counted) std::swap(x, y);
  }
  if (!y) y = best(x);
  if (!x) x = best(y);
  if (!y || (uses[*y] >= Use::index && x && uses[*x] < uses[*y] && numeric.size() > 2)) std::swap(x, y);

  if (numeric.size() == 2 && (!x || !y || std::max(uses[*x], uses[*y]) >= Use::identifier)) {
    // One that is called "ID", happens to be constant, or is not typed yet, is still meant to be plotted.
    x = numeric[0];
    y = numeric[1];
  }
  const bool are_the_only_two = numeric.size() == 2 && x && !names_uncertainty_of(columns[*x].name, columns[*y].name);
  if (are_the_only_two && uses[*x] == Use::uncertainty) std::swap(x, y);
  table.x = x && (are_the_only_two || uses[*x] <= Use::index) ? x : std::nullopt;
  table.y = y;
}

}  // namespace r2lab::table
