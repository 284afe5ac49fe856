#pragma once

#include "table/columns/reading.hpp"

/// What only a whole column tells about its times.
namespace r2lab::table {

/// Beside 1:00:00, 45:00 is minutes and seconds but 9:30 may be hours and minutes: whichever makes the column smoother.
void settle_short_times(const ColumnReading& reading);

/// Adds a day where times pass midnight, 12 hours where they pass 12:59, or an hour where 59:58.5 is followed by
/// 00:01.0.
void let_times_run_on(const ColumnReading& reading);

}  // namespace r2lab::table
