#pragma once

#include "table/table.hpp"

namespace r2lab::table {

/// A table's cells as they are written, without padding or quotation marks.
struct CellTexts {
  std::vector<std::string> names;
  std::string text;  ///< Tabs part the cells, and line feeds the rows. Inside a cell, each of those is a space.
  std::vector<uint32_t> unreadable;  ///< The cells that hold something, but no value, counted along the rows.
};

std::variant<CellTexts, Refusal> read_cells(Text text, const Overrides& overrides);

}  // namespace r2lab::table
