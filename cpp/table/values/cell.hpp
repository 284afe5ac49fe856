#pragma once

#include <cstdint>

#include "table/text/text.hpp"

namespace r2lab::table {

/// What a cell looks like, before its column's format is known.
enum class Kind : uint8_t {
  blank,
  missing,   ///< A mark such as "N/A" or "#DIV/0!".
  unusable,  ///< Stands where a number would, such as "<0.05" or "inf".
  text,
  number,
  quantity,  ///< A number with a unit other than money or percent.
  date,
};

Kind kind_of(Text cell);
/// The same for a cell that is known to be no number and no date.
Kind kind_of_other(Text cell, Text folded);

inline bool is_value(Kind kind) { return kind >= Kind::number; }
inline bool is_value(Text cell) { return is_value(kind_of(cell)); }
inline bool is_blank(Text cell) { return unwrap(cell).empty(); }

}  // namespace r2lab::table
