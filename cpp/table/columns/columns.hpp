#pragma once

#include "table/layout/layout.hpp"

namespace r2lab::table {

/// Fills the table's columns from the rows of data, and notes the cells that give no value. A column with neither a
/// name nor a cell is dropped, except from a grid.
std::optional<Refusal> read_columns(const Records& records, const Body& body, const Overrides& overrides, Table& table);

}  // namespace r2lab::table
