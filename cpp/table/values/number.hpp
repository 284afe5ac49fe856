#pragma once

#include "table/values/plain.hpp"

namespace r2lab::table {

inline constexpr WordList kCurrencies = "$|€|£|¥|\\|₹|₩|₽|us$|r$|a$|c$|usd|eur|gbp|jpy|chf|円|";

/// The units of clock readings: h:mm:ss and m:ss.f are seconds, and a:bb is a + bb/60, be that hours or minutes.
inline constexpr Text kClockSeconds = ":s";
inline constexpr Text kClockLeading = ":";

/// The 0.05 of "0.52 ± 0.05".
struct Uncertainty {
  double with_point = kNaN;
  double with_comma = kNaN;
  bool is_percentage = false;  ///< Of the value, as in "0.52 ± 5%".
};

/// A cell as a number. The column decides between its two readings. Views point into the folded cell.
struct Number {
  double value(Decimal decimal) const { return decimal == Decimal::point ? with_point : with_comma; }

  double with_point = kNaN;  ///< NaN when the cell cannot be read with this decimal mark.
  double with_comma = kNaN;
  Text numeral;   ///< The digits and the marks between them.
  Text exponent;  ///< What follows those, such as "e-3". Null for a time, the year of an era, or (5 ± 1)e-3.
  Text unit;
  bool is_money = false;
  bool is_negative = false;
  bool is_short_time = false;  ///< 45:00, which may be hours and minutes or minutes and seconds.
  std::optional<Uncertainty> uncertainty;
};

/// Whether a folded cell could be a number or a date. 元年 is the first year of an era, and "$ -" is no money.
inline bool may_be_value(Text folded) { return has_digit(folded) || contains(folded, '-') || contains(folded, "元年"); }

/// A number as people write it, times ten to the `power`.
std::optional<Number> read_number(Text folded, int power = 0);

/// The number with these digits before and after its decimal mark, times ten to the `power`, rounded once. Both are
/// parts of a folded cell, and marks between thousands are passed over.
double read_digits(Text whole, Text fraction, int power = 0);

/// The year that 令和2年 is, or a bare 2 in the `era` of the cells above, which it updates. 0 for any other cell.
int year_in_era(Text folded, int& era);

/// Letters that mark groups of means (a, ab, b), or a provisional or revised value (p, r).
bool may_be_footnote(Text unit);

/// Whether two units are one, as "month" and "months" are.
bool are_same_unit(Text unit, Text other);

bool is_currency(Text word);
/// Whether a word is a unit that is often written after numbers or under column names.
bool is_common_unit(Text word);

}  // namespace r2lab::table
