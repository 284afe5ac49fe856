#pragma once

#include "table/read.hpp"

namespace r2lab::table {

/// A table taken apart, so that its cells, rows and columns can be changed and the text written again.
struct Sheet {
  struct Column {
    std::string name;
    Format format;
    std::vector<Text> cells;          ///< As they are written. Null where a short row has none.
    std::vector<double> values;       ///< What each cell must read as. NaN leaves that open.
    std::optional<size_t> moved_row;  ///< The row that has been given a number, and not a text.
    bool is_in_doubt = false;         ///< Its decimal mark or the order of its dates was a guess between two.
    bool is_read = true;              ///< False for what the reader passes over, such as remarks after the rows.
  };

  size_t row_count() const { return breaks.size(); }
  /// Keeps the text of a new cell, and gives a view of it.
  Text keep(std::string cell) { return made.emplace_back(std::move(cell)); }
  /// A label as a cell, in quotation marks where it needs them or where `model` has them.
  Text cell_for(Text label, Text model = {});

  void replace_rows(size_t at, size_t removed, size_t added);
  void replace_columns(size_t at, size_t removed, size_t added);
  /// Ends `above` with a line of the columns' names.
  void write_header(Text preamble);
  std::string write() const;

  std::string above;  ///< All that stands before the first row.
  uint32_t header_line = 0;
  std::vector<Column> columns;
  std::vector<Text> breaks;  ///< What stands before each later row: a line break, and any lines that are no rows.
  Text below;
  Text line_break = "\n";
  Separator separator = Separator::tab;
  Decimal decimal = Decimal::point;  ///< For new columns.
  bool is_grid = false;
  std::deque<std::string> made;
};

/// Whether each row is a line of cells, with commas, tabs or semicolons between them.
bool is_delimited(const Records& records);

/// A delimited table, which `write` gives back as it was. It takes the reading's values.
Sheet sheet_in_place(Text text, Reading& reading, bool is_grid);

/// A table of any layout as a grid: the lines that are no part of it, a line of names, and a line for each row.
Sheet sheet_as_grid(Text text, Reading& reading);

}  // namespace r2lab::table
