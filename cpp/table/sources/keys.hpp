#pragma once

#include "table/sources/records.hpp"

/// Values that each come with the name of their column.
namespace r2lab::table {

/// A row for each of the `groups`, and a column for each key. `keys` has those of the cells, as far as the last one.
std::optional<Refusal> arrange_by_keys(const Records& groups, Cells keys, Records& records);

/// Makes a table of lines such as "t:0,temp:21.5" or "t=0 temp=21.5", and leaves any other records as they are.
std::optional<Refusal> take_keys(Records& records, Notes& notes);

}  // namespace r2lab::table
