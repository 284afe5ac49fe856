#include "table/values/value.hpp"

#include <cmath>

#include "table/values/date.hpp"
#include "table/values/number.hpp"

namespace r2lab::table {
namespace {

/// A number in another unit than its column's is not comparable. Spreadsheets often show a currency on some rows only.
bool has_unit_of(const Number& number, const Format& format) {
  if (are_same_unit(number.unit, format.unit) || (number.unit.empty() && number.with_point == 0)) return true;
  if (format.unit.empty()) return number.is_money || (format.has_footnotes && may_be_footnote(number.unit));
  return number.unit.empty() && is_currency(format.unit);
}

double nearer(double near, double value, double other) {
  return std::isnan(value) || std::abs(other - near) < std::abs(value - near) ? other : value;
}

/// Moves a value by whole turns to where it is nearest.
double in_turn_of(double near, double value, double turn) { return value + turn * std::round((near - value) / turn); }

double typed_date(Text text, const Format& format, double near) {
  const std::optional<Number> number = read_number(text);
  if (number && number->unit.starts_with(kClockLeading)) {
    return in_turn_of(near, number->with_point / (number->unit == kClockSeconds ? kSecondsPerDay : 24), 1);
  }
  if (text.size() == Text("20240305").size() && Scanner{text}.take_digits() == text) {
    return days_of(to_int(text.substr(0, 4)), to_int(text.substr(4, 2)), to_int(text.substr(6)));
  }
  const auto days = [&](const Date& date) {
    double found = date.days(format.date_order);
    for (const DateOrder order : {DateOrder::mdy, DateOrder::dmy}) found = std::isnan(found) ? date.days(order) : found;
    return found;
  };
  const std::optional<Date> whole = read_date(text);
  double best = whole ? days(*whole) : kNaN;
  if (whole && !whole->may_be_other) return best;
  const std::string completed = with_any_year(text);
  std::optional<Date> date = read_date(completed);
  if (!date || date->count < 3 || !(std::abs(near) < 1e6)) return best;
  DateField& year = date->fields[date->fields[0].meaning == DateField::Meaning::year ? 0 : 2];
  for (const int step : {-1, 0, 1}) {
    year.value = 1970 + static_cast<int>(std::floor(near / 365.2425)) + step;
    best = nearer(near, best, days(*date));
  }
  return best;
}

double typed_time(const Number& number, const Format& format, double near) {
  const double units_per_hour = format.unit == kClockSeconds ? 3600 : 1;
  const double seconds = number.unit == kClockSeconds ? number.with_point : std::round(number.with_point * 3600);
  const double value = seconds * units_per_hour / 3600;
  const double turn = format.turn * units_per_hour / 3600;
  const double as_hours = turn > 0 && value < 24 * units_per_hour ? in_turn_of(near, value, turn) : value;
  return number.is_short_time && format.unit == kClockSeconds ? nearer(near, as_hours, value / 60) : as_hours;
}

}  // namespace

double value_of(const Number& number, const Format& format) {
  if (number.unit == kClockLeading && format.unit == kClockSeconds) return std::round(number.with_point * 3600);
  return has_unit_of(number, format) ? number.value(format.decimal) : kNaN;
}

double value_of(Text cell, const Format& format) {
  const Folded folded(cell);
  if (format.kind == ColumnKind::date) {
    const std::string completed = format.date_style == DateStyle::yearless ? with_any_year(folded.text()) : "";
    std::optional<Date> date = read_date(completed.empty() ? folded.text() : completed);
    if (!date || (!completed.empty() && date->count < 3)) return kNaN;
    if (format.utc_offset) date->seconds += (*format.utc_offset - date->utc_offset.value_or(0)) * 60;
    return date->days(format.date_order);
  }
  const std::optional<Number> number = read_number(folded.text(), format.power);
  return number ? value_of(*number, format) : kNaN;
}

double typed_value(Text text, const Format& format, double near) {
  const Folded folded(text);
  if (format.kind == ColumnKind::date) return typed_date(folded.text(), format, near);
  const std::optional<Number> number = read_number(folded.text());
  if (!number) return kNaN;
  if (number->unit.starts_with(kClockLeading))
    return format.unit.starts_with(kClockLeading) ? typed_time(*number, format, near) : kNaN;
  if (!number->unit.empty() && !has_unit_of(*number, format)) return kNaN;
  // 1.093 for a column of decimal commas is 1093 only if that is the likelier size.
  const double own = number->value(format.decimal);
  const double other = number->value(other_than(format.decimal));
  if (std::isnan(own) || std::isnan(other) || contains(number->numeral, mark_of(format.decimal)))
    return std::isnan(own) ? other : own;
  return near * near < std::abs(own * other) && near != 0 ? other : own;
}

}  // namespace r2lab::table
