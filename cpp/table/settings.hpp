#pragma once

#include "table/records.hpp"

namespace r2lab::table {

/// Leaves out an instrument's settings, a name and a value to a line, above a header and rows of numbers. They may
/// outnumber the data, and would then pass for the table.
void leave_out_settings(Records& records, Notes& notes);

}  // namespace r2lab::table
