#pragma once

#include "table/sources/records.hpp"

namespace r2lab::table {

/// Reads lists of values, of points or of JSON records. Leaves `records` empty when the text is not written so.
std::optional<Refusal> read_lists(Text text, const Overrides& overrides, Records& records, Notes& notes);

}  // namespace r2lab::table
