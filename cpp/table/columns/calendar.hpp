#pragma once

#include "table/columns/reading.hpp"

/// What only a whole column tells about its dates.
namespace r2lab::table {

bool names_a_date(Text name);

/// 20240105 is a date when every number in its column is one. A few may be so by chance, and need a name that says
/// so, or to be three or more in order.
void read_compact_dates(Column& column);

/// Dec-08 and 21-Nov pass for days with no year. Under the name of a year they are months of 2008 and 2021, and so
/// they are under that of a month if they then keep their order.
void read_months_of_years(const ColumnReading& reading);

/// Dates with no year run on past 31 December, and pass no 29 February unless they hold one or are told to.
void settle_years(Column& column, std::optional<bool> leap_year, Note& note);

/// Keeps two-digit years that run through 49 and 50 in one century.
void settle_century(const Records& records, Column& column);

}  // namespace r2lab::table
