#pragma once

#include <deque>
#include <span>

#include "table/table.hpp"

namespace r2lab::table {

/// A run of cells: a line of the text, a point of a list, or a column of a table that runs along rows.
struct Record {
  uint32_t first = 0;  ///< Its place in `Records::cells`.
  uint32_t count : 31 = 0;
  uint32_t is_comment : 1 = 0;
  uint32_t line = 0;
};

using Cells = std::span<const Text>;

/// A text cut into cells, which are views of it, with their quotation marks and padding. A cell that the text does not
/// have at all is a null view.
struct Records {
  Cells of(const Record& row) const { return {cells.data() + row.first, row.count}; }
  Text cell(const Record& row, size_t column) const { return column < row.count ? cells[row.first + column] : Text(); }
  /// A record of the cells that were added since there were `first`.
  Record since(size_t first, uint32_t line) const {
    return {static_cast<uint32_t>(first), static_cast<uint32_t>(cells.size() - first), 0, line};
  }
  /// Titles and trailing separators are cells too, so there is some room past the limit on the table's own.
  static constexpr size_t kMostCells = kMaxCells + kMaxCells / 8;
  bool is_overfull() const { return cells.size() > kMostCells; }

  /// Whether a spreadsheet that opens the text puts each record's cells side by side.
  bool is_sheet() const {
    return !is_list && separator != Separator::space && separator != Separator::pipe && !has_stamps && !has_names;
  }
  /// The mark that the way of separating cells speaks for.
  std::optional<Decimal> likely_decimal() const;
  /// The line on which a cell is written.
  uint32_t line_of(size_t row, size_t column) const {
    return column_lines.empty() ? rows[row].line : column_lines[column];
  }
  /// The list that holds a cell, if arithmetic is done on it.
  Text operand_around(Text cell) const;

  std::vector<Text> cells;
  std::vector<Record> rows;
  Separator separator = Separator::comma;
  Orientation orientation = Orientation::columns;
  int power = 0;  ///< Every number is in units of this power of ten.
  bool is_list = false;
  bool has_stamps = false;             ///< A serial monitor has put the time before each line.
  bool has_names = false;              ///< The first record is known to be the header.
  std::vector<Text> operands;          ///< Lists that arithmetic is done on, in order. Their cells are not the values.
  std::vector<uint32_t> column_lines;  ///< Where each variable runs along a line: that line.
  std::deque<std::string> made;        ///< The text of cells that are not written out, such as the 2 of 1:3.
};

/// Takes the records from `begin` to `end` out, and notes their lines.
void leave_out(Records& records, size_t begin, size_t end, const char* reason, Notes& notes);

/// Makes a column of each of these records, whole.
std::optional<Refusal> stand_upright(Records& records, const std::vector<Record>& variables);

/// The number of cells up to the last that is not blank.
size_t used_count(Cells cells);
size_t filled_count(Cells cells);
size_t value_count(Cells cells);
/// From the first cell that the text has to the last.
Text extent_of(Cells cells);

/// Some records that hold values, spread evenly from the one at `from` to the last, and their usual number of cells.
struct TypicalRows {
  std::vector<Record> rows;
  size_t width = 0;
};
TypicalRows typical_rows(const Records& records, size_t from = 0);

}  // namespace r2lab::table
