#pragma once

#include <cmath>
#include <limits>

#include "table/sources/records.hpp"

/// Numbers as programs write them, such as -1.5e3. With split.cpp, this is all that runs for each row of a clean table,
/// so these two files are compiled for speed.
namespace r2lab::table {

inline constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();

inline bool is_missing(double value) { return std::isnan(value); }

/// The least and the most of some values, apart from the missing ones.
struct Extent {
  void include(double value) {
    least = value < least ? value : least;
    most = value > most ? value : most;
  }

  double least = HUGE_VAL;
  double most = -HUGE_VAL;
};
Extent extent_of(const std::vector<double>& values);

/// NaN for anything else.
double read_plain(Text cell);

/// Reads a column, and returns how many of its cells are not plain. Spaces and quotation marks may surround a number.
size_t read_plain_column(const Records& records, size_t column, Decimal decimal, std::vector<double>& values);

/// What the plain numbers of a column, read with one decimal mark, say for that mark.
struct MarkEvidence {
  size_t certain = 0;              ///< Numbers in which it cannot stand between thousands.
  Text two_way;                    ///< The first in which it can, as in 1.234.
  bool has_trailing_zero = false;  ///< In a two-way number.
  bool has_hundreds = false;       ///< Three digits and no mark.
};

/// Stops at `enough` certain numbers.
MarkEvidence weigh_marks(const Records& records, size_t column, Decimal decimal, const std::vector<double>& values,
                         size_t enough);

/// The end of the records after the one at `row` that have `width` cells, a digit early in this column, and no new gap
/// above them. This quick test spares most rows of a long table a close look.
size_t end_of_plain_run(const Records& records, size_t row, size_t width, size_t column);

}  // namespace r2lab::table
