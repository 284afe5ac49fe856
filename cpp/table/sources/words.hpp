#pragma once

#include "table/sources/records.hpp"

namespace r2lab::table {

/// Whether two words of a line are one space apart.
inline bool are_close(Text left, Text right) { return right.data() - end_of(left) == 1 && *end_of(left) == ' '; }

/// "3" and "Mar", in either order.
bool is_day_and_month(Text left, Text right);

/// Splitting at spaces gives words, not cells. This joins those that belong together whatever the other lines hold: a
/// date and its time, "5 %", "3 ± 1", "Time (s)".
void join_words(Records& records);

/// Takes out the "1.0e+03 *" that MATLAB prints above a matrix, and keeps its power.
void take_common_power(Records& records);

}  // namespace r2lab::table
