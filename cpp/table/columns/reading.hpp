#pragma once

#include "table/sources/records.hpp"

namespace r2lab::table {

/// A column whose cells have each been read alone, for the rules that look at them together.
struct ColumnReading {
  Text cell(size_t row) const { return records.cell(records.rows[row], column.source); }
  uint32_t line(size_t row) const { return records.line_of(row, column.source); }
  Note& note(const char* code) const { return notes.add(code).with("column", index); }

  const Records& records;
  Column& column;
  size_t index;
  std::span<const Column> earlier;  ///< The columns before it.
  const Overrides& overrides;
  Notes& notes;
};

}  // namespace r2lab::table
