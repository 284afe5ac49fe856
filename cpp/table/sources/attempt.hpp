#pragma once

#include "table/sources/split.hpp"

namespace r2lab::table {

/// An excerpt of a text, split one way, and how much that looks like a table.
struct Attempt {
  /// `weight` is how unlikely the separator is to be there by chance.
  Attempt(Text excerpt, const Dialect& dialect, double weight);

  /// The last line with no values above a row.
  Cells header_above(const Record& row) const;

  Dialect dialect;
  Records records;
  TypicalRows typical;
  size_t values = 0;  ///< In a usual row.
  bool has_header = false;
  double score = 0;
};

/// "1,5" and "1 500" are two cells or one number. Says which, and whether the other reading holds too.
struct Verdict {
  bool is_one_column = false;
  bool is_doubtful = false;
};
Verdict weigh_one_column(const Attempt& attempt);

}  // namespace r2lab::table
