#pragma once

#include "table/sources/split.hpp"

namespace r2lab::table {

/// The way of splitting lines that makes the most regular table of values, judged on the text's start, middle and end.
/// A single column is split at tabs, of which it has none.
Dialect choose_dialect(Text text, std::optional<Separator> wanted, Notes& notes);

/// Splits the line above the first values again, where it was typed with another separator than they were.
void resplit_header(Records& records);

}  // namespace r2lab::table
