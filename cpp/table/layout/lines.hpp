#pragma once

#include "table/sources/records.hpp"
#include "table/values/cell.hpp"

namespace r2lab::table {

/// What a line is, judged by its cells in the columns that hold values. `none` is above the first and below the last.
enum class Look : uint8_t { data, flawed, gaps, words, ellipsis, comment, none };

/// The records, each classified once against the usual row.
struct Lines {
  /// The usual row is judged on the records from the one at `from` on.
  Lines(const Records& records, size_t from);

  bool holds_values(size_t column) const { return column < width && is_value(kinds[column]); }
  bool is_misfit(Text cell, size_t column) const;

  const Records& records;
  std::vector<Kind> kinds;  ///< Of the usual row's cells.
  size_t width = 0;
  size_t value_columns = 0;
  size_t first_value_column = 0;
  size_t first_column = 0;  ///< Borders and margins leave empty ones before it.
  bool is_one_column = false;
  std::vector<Look> looks;
  std::vector<size_t> notable;  ///< Every line but those that plainly carry on the data above them, then the end.
};

/// One line, as the rules of the layout see it.
struct Line {
  bool is(Look look) const { return (index < table->looks.size() ? table->looks[index] : Look::none) == look; }
  Line above() const { return {table, index - 1}; }
  Line below() const { return {table, index + 1}; }
  Record record() const { return is(Look::none) ? Record{} : table->records.rows[index]; }
  Cells cells() const { return table->records.of(record()); }
  Text cell(size_t column) const { return unwrap(table->records.cell(record(), column)); }
  Text first() const { return cell(table->first_column); }
  size_t count() const { return record().count; }
  size_t filled() const { return filled_count(cells()); }
  size_t used() const { return used_count(cells()); }
  bool follows_gap() const { return index > 0 && record().line > above().record().line + 1; }
  bool has_words() const { return table->records.separator == Separator::space; }
  /// How many cells are text where a value belongs.
  size_t misfits() const;
  bool starts_with_text() const { return table->is_misfit(cell(table->first_value_column), table->first_value_column); }

  const Lines* table;
  size_t index;
};

}  // namespace r2lab::table
