#pragma once

#include "table/records.hpp"

/// Splitting at spaces gives words, not cells. These two steps put the words of one cell together again.
namespace r2lab::table {

/// Joins what belongs together whatever the other lines hold: a date and its time, "5 %", "3 ± 1", "Time (s)".
void join_words(Records& records);

/// Fits lines with too many or too few words to the columns of the rest, by where the words stand.
void align_words(Text text, Records& records);

}  // namespace r2lab::table
