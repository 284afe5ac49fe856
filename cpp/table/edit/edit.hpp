#pragma once

#include "table/table.hpp"

namespace r2lab::table {

struct CellEdit {
  size_t column = 0;
  std::string value;       ///< A label, or a number as programs write it.
  bool is_number = false;  ///< "NaN" empties the cell.
};

/// The text with some cells of one row rewritten. The row after the last is a new one. The result is read back before
/// it is returned, and the edit is refused if any other value would change.
std::variant<std::string, Refusal> edit_table(Text text, const Overrides& overrides, size_t row,
                                              const std::vector<CellEdit>& edits);

}  // namespace r2lab::table
