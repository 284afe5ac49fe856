#pragma once

#include "table/table.hpp"

namespace r2lab::table {

inline constexpr int kSecondsPerDay = 86'400;
inline constexpr int kFirstShortYear = 1950;  ///< Two digits stand for one of the hundred years from this.

struct Clock {
  double seconds = 0;        ///< Two whole fields count as hours and minutes.
  bool has_seconds = false;  ///< Three fields, or two with a fraction.
};

/// Takes "9:30", "1:02:03.5", "10:0:5", "9:30 PM" or "午後9:30".
std::optional<Clock> take_clock(Scanner& scanner);

/// Takes a Japanese era's name or initial, and returns the year before its first, or 0.
int take_era(Scanner& scanner);

/// One part of a written date. Views point into the folded cell.
struct DateField {
  enum class Meaning : uint8_t { unknown, day, month, year, quarter };
  Text text;
  int value = 0;
  Meaning meaning = Meaning::unknown;
};

/// A cell as a date. The column decides the order of fields that do not say what they are.
struct Date {
  /// The fields, each with its meaning in this order.
  std::array<DateField, 3> fields_in(DateOrder order) const;
  /// Days since 1970-01-01, or NaN when there is no such date in this order.
  double days(DateOrder order, int first_short_year = kFirstShortYear) const;
  /// By DateOrder.
  std::array<double, 3> days_in_each_order() const;

  std::array<DateField, 3> fields;
  size_t count = 0;
  Text time;
  double seconds = 0;
  std::optional<int> utc_offset;  ///< In minutes.
  char separator = '\0';
  bool has_extras = false;    ///< A weekday, an era or an ordinal's ending.
  bool may_be_other = false;  ///< "2011-12" may be a span of years, and "Jan-05" a day.
};

std::optional<Date> read_date(Text folded);

/// A leap year, in which dates with no year are read at first.
inline constexpr int kAnyYear = 2000;

/// "1-Mar", "5月28日" or "5/28" with `kAnyYear` put in. A cell that has a year of its own becomes no date.
std::string with_any_year(Text folded);

/// Days since 1970-01-01, or NaN when there is no such date.
double days_of(int year, int month, int day);

/// From 1, or 0 for a word that names no month.
int month_of(Text word);

inline constexpr std::array<Text, 12> kMonthNames{"January",   "February", "March",    "April",
                                                  "May",       "June",     "July",     "August",
                                                  "September", "October",  "November", "December"};

}  // namespace r2lab::table
