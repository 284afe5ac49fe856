#pragma once

#include "table/sources/records.hpp"

/// The rows that stand between the names and the data.
namespace r2lab::table {

/// How many names there are in a row where a group's name may be repeated over its columns.
size_t distinct_count(Cells cells);

bool is_bracketed(Text text);

/// "$000", "'000s" or "(1,000)": the values are in thousands.
bool is_scale(Text text);

/// Whether more than half of the filled cells pass a test, once folded.
bool mostly(Cells cells, bool (*passes)(Text));

/// The (1), (2), (3) by which statistical tables number their columns.
bool is_numbering(Cells cells);

bool is_units(Cells cells);

/// The line under the names in a print from tibble, data.table, polars or DuckDB.
bool is_types(Cells cells);

}  // namespace r2lab::table
