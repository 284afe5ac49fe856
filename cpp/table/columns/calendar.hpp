#pragma once

#include "table/sources/records.hpp"

/// What only a whole column tells about its dates.
namespace r2lab::table {

/// 20240105 is a date when every number in its column is one. A few may be so by chance, and need a name that says
/// so, or to be three or more in order.
void read_compact_dates(Column& column);

/// Keeps two-digit years that run through 49 and 50 in one century.
void settle_century(const Records& records, Column& column);

}  // namespace r2lab::table
