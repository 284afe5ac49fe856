#pragma once

#include "table/values/cell.hpp"
#include "table/values/plain.hpp"

namespace r2lab::table {

/// What a record is, judged by its cells in the columns that hold values.
enum class Role : uint8_t {
  data,     ///< Values, and nothing that does not belong.
  partial,  ///< Values, but also text, or an unusual number of cells.
  gaps,     ///< Nothing, or marks for missing values.
  names,    ///< Text and no values.
  comment,
};

/// The usual row of a table: which of its columns hold values, and of what kind.
class Shape {
 public:
  /// Judged on the records from the one at `from` on.
  Shape(const Records& records, size_t from);

  size_t width() const { return kinds_.size(); }
  size_t value_columns() const { return value_columns_; }
  size_t first_value_column() const { return first_value_column_; }
  size_t first_column() const { return first_column_; }
  bool holds_values(size_t column) const { return column < width() && is_value(kinds_[column]); }
  bool is_single_column() const;

  Role role_of(const Record& row) const;
  /// How many cells are text where a value belongs.
  size_t misfits(const Record& row) const;
  bool starts_with_text(const Record& row) const;

  /// The end of the run of records from `begin` that are data at a glance.
  size_t end_of_run(size_t begin) const {
    return value_columns_ == 0 ? begin : end_of_plain_run(records_, begin, width(), first_value_column_);
  }

 private:
  bool is_misfit(Kind kind, size_t column) const;

  const Records& records_;
  std::vector<Kind> kinds_;
  size_t value_columns_ = 0;
  size_t first_value_column_ = 0;
  size_t first_column_ = 0;  ///< Borders and margins leave empty ones before it.
};

}  // namespace r2lab::table
