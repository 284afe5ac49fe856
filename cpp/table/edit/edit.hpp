#pragma once

#include "table/table.hpp"

namespace r2lab::table {

/// A text, and the layout with which to read it as a grid.
struct Grid {
  std::string text;
  Separator separator;
  uint32_t header_line;
};

/// The same table as a grid, in which no edit can change what is a row or a column. See `Overrides::is_grid`.
std::variant<Grid, Refusal> to_grid(Text text, const Overrides& overrides);

struct CellEdit {
  size_t column = 0;
  std::string value;       ///< A label, or a number as programs write it.
  bool is_number = false;  ///< "NaN" empties the cell.
};

/// How many rows or columns are taken out at a place, and how many empty ones are put there.
struct Replacement {
  size_t removed = 0;
  size_t added = 0;
};

/// What happens at one row and column. Only `cells` can be set outside a grid.
struct Edit {
  size_t row = 0;
  size_t column = 0;
  std::vector<CellEdit> cells;  ///< The row after the last is a new one.
  /// As a person types them, with tabs between cells and line feeds between rows. The grid grows to hold them.
  std::optional<std::string> typed;
  std::optional<std::string> name;
  Replacement rows;
  Replacement columns;
};

/// The text after an edit. It is read back, and where another value would have changed, values are spelled out.
std::variant<std::string, Refusal> edit_table(Text text, const Overrides& overrides, const Edit& edit);

}  // namespace r2lab::table
