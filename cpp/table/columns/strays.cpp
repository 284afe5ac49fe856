#include "table/columns/strays.hpp"

#include <algorithm>
#include <cmath>

#include "table/columns/turns.hpp"
#include "table/values/number.hpp"

namespace r2lab::table {
namespace {

bool lies_far_outside(double code, Extent rest) {
  const double span = rest.most - rest.least;
  if (code > 0) return code > rest.most + 10 * span && code > 2 * rest.most;  // Not the price 999 among 199 and 450.
  const bool is_only_negative = rest.least >= 0 && code != -99;               // -99.9 among rainfalls of 0 to 400
  return is_only_negative || (code < rest.least - 3 * span && code < 2 * rest.least);
}

/// Whether the values beyond the rest may well be real: a lone 99, or the end of a series as in 59, 79, 99, 999.
bool may_be_values(const std::vector<double>& values, Extent rest, size_t count) {
  constexpr double kLongestLeap = 50;
  const Extent all = extent_of(values);
  if (all.least < rest.least) return false;
  const bool is_usual = all.most < 100;
  if (!is_in_order(values)) return is_usual && count == 1;
  return is_usual || (count == 1 && all.most < kLongestLeap * rest.most);
}

}  // namespace

bool looks_like_code(double value) {
  constexpr std::array kOthers{99.0, 99.9, 99.99, -99.0, -32767.0, -32768.0, 9.9e37, -9.9e37, 9.91e37};
  if (std::ranges::find(kOthers, value) != kOthers.end()) return true;
  if (value > -9 && value < 999) return false;
  for (const double scale : {1.0, 1e1, 1e2, 1e3, 1e4}) {
    const double digits = std::round(std::abs(value) * scale);
    if (digits / scale == std::abs(value))
      return digits >= 999 && digits < 1e7 && std::pow(10, std::round(std::log10(digits))) == digits + 1;
  }
  return false;
}

void settle_stray_marks(const ColumnReading& reading, const Survey& survey) {
  const Format& format = reading.column.format;
  const Decimal other = other_than(format.decimal);
  const auto own = static_cast<size_t>(format.decimal);
  const Text example = survey.two_way_with[static_cast<size_t>(other)];
  const bool shows_own_mark = survey.only_with[own] > 0 || !survey.two_way_with[own].empty();
  if (example.empty() || !shows_own_mark || survey.shows_thousands) return;

  std::vector<double>& values = reading.column.values;
  std::vector<std::pair<size_t, double>> strays;  // Rows, with their values as decimals.
  double least_stray = HUGE_VAL;
  double most_other = 0;
  size_t marked = 0;
  size_t with_three_decimals = 0;
  for (size_t row = 0; row < values.size(); ++row) {
    if (std::isnan(values[row])) continue;
    const Folded folded(reading.cell(row));
    const Number number = read_number(folded.text(), format.power).value_or(Number{});
    const size_t mark = number.numeral.find(mark_of(format.decimal));
    if (contains(number.numeral, mark_of(other)) && !std::isnan(number.value(other))) {
      strays.emplace_back(row, number.value(other));
      least_stray = std::min(least_stray, std::abs(values[row]));
    } else {
      most_other = std::max(most_other, std::abs(values[row]));
      marked += mark != Text::npos ? 1 : 0;
      with_three_decimals += mark != Text::npos && mark + 4 == number.numeral.size() ? 1 : 0;
    }
  }
  // In 0,5 1 10 1.000 the thousand goes on with the series, where a 1 would fall back to under half of the 10.
  const bool goes_on = with_three_decimals == 0 && is_in_order(values) && least_stray / 1000 < most_other / 2;
  const bool stands_out = least_stray > 50 * most_other && !goes_on;
  const bool is_slip = strays.size() < marked && (stands_out || with_three_decimals == marked);
  const StrayMark likelier = is_slip ? StrayMark::decimal : StrayMark::thousands;
  if (reading.overrides.stray_mark.value_or(likelier) == StrayMark::decimal) {
    for (const auto& [row, value] : strays) values[row] = value;
  }
  const bool is_doubtful = is_slip || least_stray > 10 * most_other;  // Not 1,200 after 950.5.
  if (reading.overrides.stray_mark || !is_doubtful) return;
  const StrayMark rival = is_slip ? StrayMark::thousands : StrayMark::decimal;
  reading.note("ambiguous_stray_mark").between(name_of(likelier), name_of(rival)).example = example;
}

void take_out_codes(const ColumnReading& reading) {
  std::vector<double>& values = reading.column.values;
  const Extent all = extent_of(values);
  if (reading.overrides.keep_codes.value_or(false) || !(looks_like_code(all.least) || looks_like_code(all.most)))
    return;

  Extent rest;
  std::vector<double> codes;
  for (const double value : values) {
    if (!looks_like_code(value)) {
      rest.include(value);
    } else if (std::ranges::find(codes, value) == codes.end()) {
      codes.push_back(value);
    }
  }
  if (!(rest.least < rest.most)) return;
  // In 0, 9, 99, 999, 9999 each is an ordinary value, and makes the next one so.
  std::ranges::sort(codes, {}, [](double code) { return std::abs(code); });
  for (const double code : codes) {
    if (!lies_far_outside(code, rest)) rest.include(code);
  }
  const auto is_code = [&](double value) { return value < rest.least || value > rest.most; };
  const size_t count = std::ranges::count_if(values, is_code);
  if (count == 0) return;
  const bool are_kept = !reading.overrides.keep_codes && may_be_values(values, rest, count);
  Note& note = reading.note(are_kept ? "possible_codes" : "missing_codes").between(are_kept, !are_kept);
  for (size_t row = 0; row < values.size(); ++row) {
    if (!is_code(values[row])) continue;
    if (note.count == 0) note.example = reading.cell(row);
    note.add_line(reading.line(row));
    if (!are_kept) values[row] = kNaN;
  }
  if (!are_kept) reading.column.gaps += count;
}

}  // namespace r2lab::table
