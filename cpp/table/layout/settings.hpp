#pragma once

#include "table/sources/records.hpp"

namespace r2lab::table {

/// Leaves out an instrument's settings, a name and a value to a line, above a header and rows of numbers. They may
/// outnumber the data, and would then pass for the table.
void leave_out_settings(Records& records, Notes& notes);

/// Likewise below the rows, after a gap or a "[Section]" line. Fewer settings than rows are left to `find_body`.
void leave_out_closing_settings(Records& records, Notes& notes);

}  // namespace r2lab::table
