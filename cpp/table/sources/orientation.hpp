#pragma once

#include "table/sources/records.hpp"

namespace r2lab::table {

/// Whether each variable runs along a line: a few long lines of values, with no header above them.
bool runs_along_rows(const Records& records);

/// Makes a column of each record that holds values. Labels at their starts become the header.
std::optional<Refusal> transpose(Records& records, Notes& notes);

/// Makes a column of each of these records, whole.
std::optional<Refusal> stand_upright(Records& records, const std::vector<Record>& variables);

}  // namespace r2lab::table
