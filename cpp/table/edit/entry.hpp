#pragma once

#include "table/edit/sheet.hpp"
#include "table/edit/spell.hpp"

namespace r2lab::table {

/// Puts new values into one column of a sheet, written as its other cells are.
class Entry {
 public:
  /// The cells to imitate are those nearest above `row`.
  Entry(Sheet& sheet, size_t column, size_t row);

  /// `plain` is the number as programs write it. "NaN" empties the cell.
  void put_number(size_t row, Text plain);
  void put_label(size_t row, Text label);
  /// What a person typed stays as it is, unless it is a value that the column would read as another or as none.
  void put_typed(size_t row, Text typed);
  /// Writes a cell's value again, so that it has one reading whatever the other cells are.
  void spell_out(size_t row);

 private:
  void put(size_t row, Text label, double value);
  std::string spelled(Text plain, const Models& models) const;
  Models models_for(size_t row) const;

  Sheet& sheet_;
  Sheet::Column& column_;
  Models models_;
  double near_ = 0;
  bool settles_doubt_ = false;
};

/// Whether a column holds dates or clock times.
bool is_time(const Format& format);

}  // namespace r2lab::table
