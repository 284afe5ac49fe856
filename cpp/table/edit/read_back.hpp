#pragma once

#include "table/edit/sheet.hpp"

namespace r2lab::table {

/// The sheet's text, in which every value reads back as it should. A change can take away the only sign of a column's
/// format, or give a false one; its values are then spelled out, as "2,0" for 2 or with dates in full.
std::variant<std::string, Refusal> write_faithfully(Sheet& sheet, const Overrides& overrides, const Table& before);

}  // namespace r2lab::table
