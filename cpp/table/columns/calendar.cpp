#include "table/columns/calendar.hpp"

#include <algorithm>
#include <cmath>

#include "table/columns/naming.hpp"
#include "table/columns/turns.hpp"
#include "table/values/date.hpp"
#include "table/values/plain.hpp"

namespace r2lab::table {
namespace {

/// Exact from 1901 to 2099, where every fourth year is a leap year. Day -731 is the first of 1968.
double year_of(double days) { return 1968 + std::floor((std::floor(days) + 731) / 365.25); }

/// The first day of Dec-08 or 08-Dec, or NaN.
double month_and_year_of(Text cell) {
  const Folded folded(cell);
  const size_t dash = folded.text().find('-');
  if (dash == Text::npos) return kNaN;
  Text month = folded.text().substr(0, dash);
  Text year = folded.text().substr(dash + 1);
  if (month_of(month) == 0) std::swap(month, year);
  const bool has_year = year.size() == 2 && std::ranges::all_of(year, is_digit);
  return has_year ? days_of(2000 + to_int(year), month_of(month), 1) : kNaN;
}

}  // namespace

bool names_a_date(Text name) {
  for (Scanner scanner{name}; !scanner.done(); scanner.advance(1)) {
    if (!scanner.take_one_of("date|datum|fecha|day|time|ymd|yyyy|日|").empty()) return true;
  }
  return false;
}

void read_compact_dates(Column& column) {
  const auto first = std::ranges::find_if(column.values, [](double value) { return !std::isnan(value); });
  if (first == column.values.end() || *first < 1.8e7 || *first >= 2.2e7 || !column.format.unit.empty()) return;
  constexpr size_t kBeyondChance = 12;
  const size_t count = column.values.size() - column.gaps;
  if (count < kBeyondChance && !names_a_date(column.name) && (count < 3 || !is_in_order(column.values))) {
    return;
  }
  std::vector<double> days(column.values.size(), kNaN);
  for (size_t i = 0; i < days.size(); ++i) {
    const double value = column.values[i];
    if (std::isnan(value)) continue;
    if (value < 1.8e7 || value >= 2.2e7 || value != std::floor(value)) return;
    const auto digits = static_cast<int>(value);
    days[i] = days_of(digits / 10'000, digits / 100 % 100, digits % 100);
    if (std::isnan(days[i])) return;
  }
  column.values.swap(days);
  column.format.kind = ColumnKind::date;
  column.format.date_style = DateStyle::digits;
}

void read_months_of_years(const ColumnReading& reading) {
  Column& column = reading.column;
  const bool is_year = names_a_year(column.name);
  if (!is_year && !names_a_month(column.name)) return;
  std::vector<double> days = column.values;
  for (size_t row = 0; row < days.size(); ++row) {
    if (std::isnan(days[row])) continue;
    days[row] = month_and_year_of(reading.cell(row));
    if (std::isnan(days[row])) return;
  }
  if (!is_year && !is_in_order(days)) return;
  column.values.swap(days);
  column.format.date_style = DateStyle::full;
}

void settle_years(Column& column, std::optional<bool> leap_year, Note& note) {
  constexpr int kDays = 366;
  constexpr int kLeapDay = 31 + 28;
  std::vector<double>& values = column.values;
  for (double& value : values) value -= days_of(kAnyYear, 1, 1);
  if (Turns turns = count_turns(values, kDays); turns.are_likely) values.swap(turns.values);

  // The first 29 February that the dates hold, or else the first that they would pass.
  const auto leap_day =
      std::ranges::find_if(values, [](double value) { return std::floor(std::fmod(value, kDays)) == kLeapDay; });
  const std::optional<int> held =
      leap_day == values.end() ? std::nullopt : std::optional(static_cast<int>(*leap_day) / kDays);
  const Extent extent = extent_of(values);
  const int passed = extent.least < kLeapDay ? 0 : 1;
  const bool is_open = !held && extent.most > passed * kDays + kLeapDay;
  if (is_open) note.between(leap_year.value_or(false), !leap_year.value_or(false));
  const bool has_leap_day = held || (is_open && leap_year.value_or(false));
  const int first_year = has_leap_day ? kAnyYear + 4 - held.value_or(passed) % 4 : kAnyYear + 1;
  for (double& value : values) {
    if (std::isnan(value)) continue;
    const int year = first_year + static_cast<int>(value) / kDays;
    const double day = std::fmod(value, kDays);
    value = day < kLeapDay + 1 ? days_of(year, 1, 1) + day : days_of(year, 3, 1) + (day - (kLeapDay + 1));
  }
}

void settle_century(const Records& records, Column& column) {
  constexpr int kYears = 100;
  constexpr int kLongestStep = 10;
  std::array<bool, kYears> occurs{};
  for (const double days : column.values) {
    const double place = year_of(days) - kFirstShortYear;
    if (place >= 0 && place < kYears) occurs[static_cast<size_t>(place)] = true;
  }
  // The hundred years start after the longest gap, if that is longer than the step from the forties to the fifties.
  int first = -1;
  int last = -1;
  int longest = 0;
  int start = 0;
  for (int place = 0; place < kYears; ++place) {
    if (!occurs[place]) continue;
    if (first < 0) first = last = place;
    if (place - last > longest && kFirstShortYear + place >= 2000) {
      longest = place - last;
      start = kFirstShortYear + place;
    }
    last = place;
  }
  if (first + kYears - last > std::min(kLongestStep, longest - 1)) return;
  for (size_t row = 0; row < column.values.size(); ++row) {
    if (std::isnan(column.values[row]) || year_of(column.values[row]) < start) continue;
    const Folded folded(records.cell(records.rows[row], column.source));
    const double days = read_date(folded.text()).value_or(Date{}).days(column.format.date_order, start - kYears);
    if (!std::isnan(days)) column.values[row] = days;
  }
}

}  // namespace r2lab::table
