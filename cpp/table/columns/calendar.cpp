#include "table/columns/calendar.hpp"

#include <algorithm>
#include <cmath>

#include "table/values/date.hpp"
#include "table/values/plain.hpp"

namespace r2lab::table {
namespace {

bool is_in_order(const std::vector<double>& values) {
  bool rises = false;
  bool falls = false;
  double previous = kNaN;
  for (const double value : values) {
    rises = rises || value > previous;
    falls = falls || value < previous;
    if (!std::isnan(value)) previous = value;
  }
  return !rises || !falls;
}

/// Exact from 1901 to 2099, where every fourth year is a leap year. Day -731 is the first of 1968.
double year_of(double days) { return 1968 + std::floor((std::floor(days) + 731) / 365.25); }

}  // namespace

void read_compact_dates(Column& column) {
  const auto mentions = [&](Text words) {
    for (Scanner scanner{column.name}; !scanner.done(); scanner.advance(1)) {
      if (!scanner.take_one_of(words).empty()) return true;
    }
    return false;
  };
  const auto first = std::ranges::find_if(column.values, [](double value) { return !std::isnan(value); });
  if (first == column.values.end() || *first < 1.8e7 || *first >= 2.2e7 || !column.format.unit.empty()) return;
  constexpr size_t kBeyondChance = 12;
  const size_t count = column.values.size() - column.gaps;
  if (count < kBeyondChance && !mentions("date|datum|fecha|day|time|ymd|yyyy|日|") &&
      (count < 3 || !is_in_order(column.values))) {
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
