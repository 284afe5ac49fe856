#pragma once

#include "table/sources/records.hpp"

namespace r2lab::table {

/// A table, and where in the text its cells are: `records` has one record for each row.
struct Reading {
  Table table;
  Records records;
  std::vector<std::string> names;  ///< As the header has them, for each cell of a record.
};

std::optional<Refusal> read(Text text, const Overrides& overrides, Reading& reading);

}  // namespace r2lab::table
