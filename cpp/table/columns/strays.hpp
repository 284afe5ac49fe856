#pragma once

#include "table/columns/reading.hpp"
#include "table/columns/survey.hpp"

/// Numbers that do not belong with the rest of their column as they stand.
namespace r2lab::table {

/// Among decimal commas, 1.093 is a slip of the finger where 1093 would stand far above the rest, or where they all
/// have three decimals. Likewise 1,093 among decimal points.
void settle_stray_marks(const ColumnReading& reading, const Survey& survey);

/// Two to seven nines, or what a logger writes for no reading.
bool looks_like_code(double value);

/// Codes such as -999 and -99.99 are missing values where they lie far outside the rest. Those that may well be
/// real stay, with a note.
void take_out_codes(const ColumnReading& reading);

}  // namespace r2lab::table
