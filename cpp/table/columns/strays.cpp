#include "table/columns/strays.hpp"

#include <algorithm>
#include <cmath>

#include "table/values/number.hpp"

namespace r2lab::table {
namespace {

bool lies_far_outside(double code, Extent rest) {
  const double span = rest.most - rest.least;
  if (code > 0) return code > rest.most + 10 * span && code > 2 * rest.most;  // Not the price 999 among 199 and 450.
  const bool is_only_negative = rest.least >= 0 && code != -99;               // -99.9 among rainfalls of 0 to 400
  return is_only_negative || (code < rest.least - 3 * span && code < 2 * rest.least);
}

}  // namespace

bool looks_like_code(double value) {
  constexpr std::array kOthers{-99.0, -32767.0, -32768.0, 9.9e37, -9.9e37, 9.91e37};
  if (std::ranges::find(kOthers, value) != kOthers.end()) return true;
  if (value > -9 && value < 999) return false;
  for (double scale = 1; scale <= 1e4; scale *= 10) {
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
  const bool is_slip = strays.size() < marked && (least_stray > 50 * most_other || with_three_decimals == marked);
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
  Note note("missing_codes");
  for (size_t row = 0; row < values.size(); ++row) {
    if (!(values[row] < rest.least || values[row] > rest.most)) continue;
    if (note.count == 0) note.example = reading.cell(row);
    note.add_line(reading.line(row));
    values[row] = kNaN;
  }
  reading.column.gaps += note.count;
  if (note.count > 0) reading.notes.add(note.code) = std::move(note.with("column", reading.index).between(false, true));
}

}  // namespace r2lab::table
