#pragma once

#include "table/sources/records.hpp"

namespace r2lab::table {

/// Where spaces separate: fits lines with too many or too few words to the columns of the rest.
void align_words(Text text, Records& records);

}  // namespace r2lab::table
