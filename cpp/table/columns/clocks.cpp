#include "table/columns/clocks.hpp"

#include <algorithm>
#include <cmath>

#include "table/columns/naming.hpp"
#include "table/columns/steps.hpp"
#include "table/columns/turns.hpp"
#include "table/values/date.hpp"
#include "table/values/number.hpp"

namespace r2lab::table {
namespace {

constexpr int kHour = 3600;

/// The sum of the steps between values.
double travel_of(const std::vector<double>& values) {
  double travel = 0;
  double previous = kNaN;
  for (const double value : values) {
    if (!std::isnan(value - previous)) travel += std::abs(value - previous);
    if (!std::isnan(value)) previous = value;
  }
  return travel;
}

/// The seconds after which a clock that shows these times starts again; 0 where they can only be durations.
int turn_of(double least, double most, Text example) {
  if (least < 0 || most > kSecondsPerDay) return 0;
  const Folded folded(example);
  const Text text = folded.text();
  if (most < kHour && std::ranges::count(text, ':') == 1 && text.find_first_of(".,") != Text::npos) return kHour;
  const bool names_its_half = !is_digit(text.front()) || std::ranges::any_of(text, is_letter);
  return least >= kHour && most < 13 * kHour && !names_its_half ? kSecondsPerDay / 2 : kSecondsPerDay;
}

bool is_short_time(Text cell) { return read_number(Folded(cell).text()).value_or(Number{}).is_short_time; }

/// A spreadsheet takes 45:00 for hours. This says how a formula can tell such cells: by a bound in seconds that they
/// alone exceed there, or else by the lines at which they start and stop.
void note_minutes(const ColumnReading& reading) {
  Note switches("times_in_minutes");
  Extent as_hours;
  double most_other = 0;
  for (size_t row = 0; row < reading.column.values.size(); ++row) {
    const double seconds = reading.column.values[row];
    if (std::isnan(seconds) || seconds == 0) continue;
    const bool is_short = is_short_time(reading.cell(row));
    if (is_short) as_hours.include(60 * seconds);
    if (!is_short) most_other = std::max(most_other, seconds);
    if (is_short != (switches.count % 2 == 1)) switches.add_line(reading.line(row));
  }
  if (as_hours.least > most_other + 2) {
    reading.note(switches.code).with("above", static_cast<size_t>((most_other + as_hours.least) / 2));
  } else {
    reading.notes.add(switches.code) = std::move(switches.with("column", reading.index));
  }
}

/// Numbers that neither count the rows nor say when they were taken.
bool is_measured(const Column& column) {
  const Text name = column.name;
  const auto leaps = [](double value, double next) { return next != value && next != value + 1; };
  return column.format.kind == ColumnKind::number && !names_a_time(name) && !names_part_of_a_date(name) &&
         !names_an_identifier(name) && !names_a_count(name) &&
         std::ranges::adjacent_find(column.values, leaps) != column.values.end();
}

/// After a measurement, times are how long something took, unless their name, spelling or steps are those of a clock.
bool are_durations(const ColumnReading& reading, const Turns& turns, int turn) {
  constexpr double kJitter = 0.1;
  if (names_a_duration(reading.column.name)) return true;
  const bool is_spelled_out = turn == kSecondsPerDay && !is_short_time(reading.cell(turns.first_row));
  return std::ranges::any_of(reading.earlier, is_measured) && !names_a_time_of_day(reading.column.name) &&
         !is_spelled_out && !has_even_steps(turns.values, kJitter);
}

}  // namespace

void settle_short_times(const ColumnReading& reading) {
  std::vector<double>& hours = reading.column.values;
  std::vector<double> minutes = hours;
  Text example;
  for (size_t row = 0; row < hours.size(); ++row) {
    if (!is_short_time(reading.cell(row))) continue;
    minutes[row] /= 60;
    if (example.empty() && hours[row] != 0) example = reading.cell(row);
  }
  if (example.empty()) return;
  const ShortTimes smoother = travel_of(minutes) < travel_of(hours) ? ShortTimes::minutes : ShortTimes::hours;
  const bool are_minutes = reading.overrides.short_times.value_or(smoother) == ShortTimes::minutes;
  if (are_minutes) {
    hours.swap(minutes);
    note_minutes(reading);
  }
  if (reading.overrides.short_times) return;
  reading.note("short_times")
      .between(name_of(smoother), name_of(are_minutes ? ShortTimes::hours : ShortTimes::minutes))
      .example = example;
}

void let_times_run_on(const ColumnReading& reading) {
  Column& column = reading.column;
  const double seconds = column.format.unit == kClockSeconds ? 1 : kHour;
  const Extent extent = extent_of(column.values);
  if (!(extent.least < extent.most)) return;
  const size_t last = std::ranges::find(column.values, extent.most) - column.values.begin();
  const int turn = turn_of(extent.least * seconds, extent.most * seconds, reading.cell(last));
  Turns turns = turn == 0 ? Turns{} : count_turns(column.values, turn / seconds);
  if (turns.values.empty()) return;
  turns.are_likely = turns.are_likely && !are_durations(reading, turns, turn);
  if (reading.overrides.run_on.value_or(turns.are_likely)) {
    column.values.swap(turns.values);
    column.format.turn = turn;
  }
  if (reading.overrides.run_on) return;
  Note& note = reading.note("times_start_again")
                   .with("line", reading.line(turns.first_row))
                   .with("hours", static_cast<size_t>(turn / kHour));
  note.between(turns.are_likely, !turns.are_likely).example = reading.cell(turns.first_row);
}

}  // namespace r2lab::table
