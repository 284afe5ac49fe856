#include "table/columns/suggest.hpp"

#include <algorithm>
#include <cmath>

#include "table/columns/naming.hpp"
#include "table/columns/steps.hpp"
#include "table/columns/turns.hpp"
#include "table/values/date.hpp"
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

bool is_clock(const Column& column) { return column.format.unit.starts_with(kClockLeading); }

bool holds_years(const Column& column) { return is_whole(column, 1700, 2200); }

double units_per_day(const Column& clock) { return clock.format.unit == kClockSeconds ? kSecondsPerDay : 24; }

/// Whether uneven times look like those of a log: they start at 0, are round or nearly even, or are times of day.
bool looks_logged(const Column& time) {
  constexpr double kJitter = 0.1;
  const Extent extent = extent_of(time.values);
  const bool is_time_of_day =
      is_clock(time) &&
      (time.format.turn > 0 || (extent.most <= units_per_day(time) && extent.most < 3 * extent.least));
  return extent.least == 0 || is_time_of_day || looks_chosen(start_of(time)) || has_even_steps(start_of(time), kJitter);
}

/// Whether a column is the time at which the rows were taken, and not a time that was measured. `uses` are those of the
/// columns before it.
bool is_time(const std::vector<Column>& columns, std::span<const Use> uses) {
  const Column& column = columns[uses.size()];
  if (column.format.kind == ColumnKind::date) return true;
  const bool is_unnamed_clock = is_clock(column) && column.name.find_first_not_of(" (s)") == std::string::npos;
  if (!names_a_time(column.name) && !is_unnamed_clock) return false;
  if (std::ranges::all_of(uses, [](Use use) { return use == Use::none; })) return true;
  if (!mostly_runs_one_way(start_of(column))) return false;

  const auto measured = std::ranges::count(uses, Use::measurement);
  if (measured == 0 || std::ranges::count(uses, Use::time) > 0) return true;
  if (holds_years(column)) return measured == 1;  // After a pair, as in Mileage, Price, Year, it describes the row.
  if (measured == 1 && has_even_steps(start_of(column))) return true;
  const Column& rival = columns[std::ranges::find(uses, Use::measurement) - uses.begin()];
  return !looks_chosen(start_of(rival)) && (looks_logged(column) || (measured == 1 && !is_in_order(rival.values)));
}

Use use_of(const std::vector<Column>& columns, std::span<const Use> earlier) {
  const Column& column = columns[earlier.size()];
  const Values& values = column.values;
  const auto first = std::ranges::find_if_not(values, is_missing);
  if (first == values.end()) return Use::none;
  const size_t present = values.size() - column.gaps;
  const auto differs = [&](double value) { return value != *first && !std::isnan(value); };
  if (present > 1 && std::ranges::none_of(values, differs)) return Use::constant;
  if (is_time(columns, earlier)) return Use::time;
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
  const auto is_within = [](double date, double whole) {
    return std::isnan(date) || (date >= whole && date <= whole + 1);
  };
  return !is_whole(column) && std::ranges::equal(start_of(column), start_of(year), is_within);
}

/// 20, 20, 30, 30 beside 1, 2, 1, 2: it keeps one value while the next column runs, and then that starts again.
bool sets_runs_of(const Column& column, const Column& next) {
  const std::span<const double> values = start_of(column);
  const size_t length = std::ranges::find_if(values, [&](double value) { return value != values[0]; }) - values.begin();
  return length >= 3 && length < values.size() && next.values[length] == next.values[0] &&
         next.values[1] != next.values[0];
}

/// A name that may also be that of a measurement counts only where a pair of columns is left to plot.
bool is_uncertainty(const std::vector<Column>& columns, std::span<const Use> uses, size_t place) {
  const Text name = columns[place].name;
  const auto count_of = [&](auto passes) {
    return std::ranges::count_if(columns, [&](const Column& other) { return passes(name, other.name); });
  };
  const auto is_useful = [](Use use) { return use <= Use::time; };
  if (count_of(names_uncertainty_of) > 0) return true;
  if (count_of(names_change_of) > 0) return std::ranges::count_if(uses, is_useful) > 2;
  const std::span<const Use> earlier = uses.first(place);
  if (!names_an_uncertainty(name) || std::ranges::none_of(earlier, [](Use use) { return use <= Use::sparse; }))
    return false;
  const bool recurs = count_of(std::equal_to<Text>()) > 1;  // x, error, y, error
  return !may_name_a_result(name) || recurs || std::ranges::count_if(earlier, is_useful) > 1;
}

/// What columns say of each other.
void compare_columns(const std::vector<Column>& columns, std::vector<Use>& uses) {
  const auto is_useful = [&](size_t i) { return i < columns.size() && uses[i] <= Use::time; };
  for (size_t i = 0; i < columns.size(); ++i) {
    if (is_useful(i) && is_uncertainty(columns, uses, i)) uses[i] = Use::uncertainty;
  }
  const auto year = std::ranges::find_if(columns, [](const Column& column) {
    return (column.name.empty() || names_a_time(column.name)) && column.gaps == 0 && holds_years(column);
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

/// The column next to a time that tells its equal values apart: a clock beside dates, or months beside years.
std::optional<size_t> finer_than(const std::vector<Column>& columns, size_t time) {
  const std::span<const double> values = start_of(columns[time]);
  const bool are_years = holds_years(columns[time]);
  for (const size_t place : {time + 1, time - 1}) {
    if (place >= columns.size()) continue;
    const Column& other = columns[place];
    const bool is_part =
        place > time ? names_part_of_a_date(other.name) || (are_years && other.name.empty() && is_whole(other, 1, 12))
                     : are_years && names_part_of_a_date(other.name);
    if (!is_part && (!is_clock(other) || is_clock(columns[time]) || names_a_duration(other.name))) continue;
    for (size_t row = 1; row < values.size(); ++row) {
      const bool differs = other.values.empty() ? other.codes[row] != other.codes[row - 1]
                                                : std::abs(other.values[row] - other.values[row - 1]) > 0;
      if (values[row] == values[row - 1] && differs) return place;
    }
  }
  return std::nullopt;
}

/// Whether a clock that runs on passes midnight just where the dates beside it change, so that it says all they do.
bool keeps_step_with(const Column& clock, const Column& dates) {
  if (clock.format.turn != kSecondsPerDay || dates.format.kind != ColumnKind::date) return false;
  const auto day_of = [&](double time) { return std::floor(time / units_per_day(clock)); };
  const double first_day = dates.values[0] - day_of(clock.values[0]);
  return std::ranges::equal(clock.values, dates.values,
                            [&](double time, double date) { return date == first_day + day_of(time); });
}

/// Of a time that is spread over two columns, leaves the one that says the most as the time.
void compare_times(const std::vector<Column>& columns, std::vector<Use>& uses, Notes& notes) {
  size_t coarse = std::ranges::find(uses, Use::time) - uses.begin();
  if (coarse == uses.size()) return;
  const bool date_follows =
      coarse + 1 < uses.size() && uses[coarse + 1] == Use::time && columns[coarse + 1].format.kind == ColumnKind::date;
  if (is_clock(columns[coarse]) && date_follows) uses[coarse++] = Use::setting;
  const std::optional<size_t> finer = finer_than(columns, coarse);
  if (!finer) return;
  if (keeps_step_with(columns[*finer], columns[coarse])) {
    uses[*finer] = Use::time;
    uses[coarse] = Use::setting;
  } else {
    uses[*finer] = std::max(uses[*finer], Use::setting);
  }
  notes.add("finer_column").with("column", coarse).with("finer", *finer);
}

/// Of only two number columns, whether one says nothing but how sure the other is.
bool only_qualifies(const std::vector<Column>& columns, size_t doubt, size_t value) {
  const Text name = columns[doubt].name;
  const bool has_labels = columns[0].format.kind == ColumnKind::text;
  return names_uncertainty_of(name, columns[value].name) ||
         (has_labels && doubt > value && names_an_uncertainty(name) && !may_name_a_result(name));
}

/// The column that an uncertainty names or, if it names none, the nearest before it that has its unit.
std::optional<size_t> owner_of(const std::vector<Column>& columns, const std::vector<Use>& uses, size_t place) {
  const Text name = columns[place].name;
  const auto can_own = [&](size_t i) {
    return uses[i] != Use::uncertainty && !columns[i].values.empty() && may_share_unit(name, columns[i].name);
  };
  for (size_t i = 0; i < columns.size(); ++i) {
    if (can_own(i) && (names_uncertainty_of(name, columns[i].name) || names_change_of(name, columns[i].name))) return i;
  }
  for (size_t i = names_a_bare_uncertainty(name) ? place : 0; i > 0 && uses[i - 1] != Use::uncertainty; --i) {
    if (can_own(i - 1)) return i - 1;
  }
  return std::nullopt;
}

}  // namespace

void suggest_columns(Table& table) {
  const std::vector<Column>& columns = table.columns;
  const bool has_names = std::ranges::any_of(columns, [](const Column& column) { return !column.name.empty(); });
  std::vector<size_t> numeric;
  std::vector<Use> uses(columns.size());
  for (size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].format.kind != ColumnKind::text) numeric.push_back(i);
    uses[i] = use_of(columns, std::span(uses).first(i));
    // R and pandas print the row labels first, with no name, however the rows were filtered or sorted.
    if (i == 0 && has_names && columns[0].name.empty() && uses[i] == Use::measurement) uses[i] = Use::identifier;
  }
  compare_columns(columns, uses);
  compare_times(columns, uses, table.notes);
  for (const size_t i : numeric) {
    if (uses[i] <= Use::setting) table.measurements.push_back(i);
    // An uncertainty is often the same on every row.
    const bool may_qualify =
        uses[i] == Use::uncertainty || (uses[i] == Use::constant && is_uncertainty(columns, uses, i));
    if (const std::optional<size_t> owner = may_qualify ? owner_of(columns, uses, i) : std::nullopt)
      table.uncertainty_columns.push_back({i, *owner});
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
  const auto named = [&](WordList letter) {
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
    const bool are_alike = x && y && uses[*x] == uses[*y];
    const bool is_counted = x && x > y &&
                            (uses[*x] == Use::sparse || (uses[*x] == Use::index && may_name_a_count(columns[*x].name) &&
                                                         !names_a_count(columns[*x].name)));
    if (are_alike || is_counted) std::swap(x, y);
  }
  if (!y) y = best(x);
  if (!x) x = best(y);
  const std::optional<size_t> plain =
      first(x, [&](size_t i) { return uses[i] == Use::measurement && !is_clock(columns[i]); });
  if (y && is_clock(columns[*y]) && plain && !is_named(columns[*y].name, "y|")) y = plain;
  if (!y) std::swap(x, y);
  if (x && y && uses[*y] >= Use::index && uses[*x] < uses[*y]) {
    // As the second of two columns, a 1, 2, 3 that is not named as a count may be what was measured.
    if (numeric.size() > 2 || *y < *x || names_a_count(columns[*y].name)) std::swap(x, y);
  }

  if (numeric.size() == 2 && (!x || !y || std::max(uses[*x], uses[*y]) >= Use::identifier)) {
    // One that is called "ID", happens to be constant, or is not typed yet, is still meant to be plotted.
    x = numeric[0];
    y = numeric[1];
  }
  bool are_the_only_two = false;
  if (numeric.size() == 2 && x && y) {
    are_the_only_two = !only_qualifies(columns, *x, *y);
    if (are_the_only_two && uses[*x] == Use::uncertainty) std::swap(x, y);
  }
  table.x = x && (are_the_only_two || uses[*x] <= Use::index) ? x : std::nullopt;
  table.y = y;
}

}  // namespace r2lab::table
