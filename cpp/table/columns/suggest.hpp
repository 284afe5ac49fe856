#pragma once

#include "table/table.hpp"

namespace r2lab::table {

/// Lists the columns that are measurements, and chooses x and y, by names and shapes and never by how well they fit.
void suggest_columns(Table& table);

}  // namespace r2lab::table
