#pragma once

#include "table/sources/records.hpp"

namespace r2lab::table {

/// Puts new cells into a text, in whatever layout its records were read, and keeps every other byte.
class Splicer {
 public:
  /// `fillers` has what an empty cell holds, for each cell of a full record.
  Splicer(Text text, const Records& records, std::vector<std::string> fillers);

  /// Rewrites the cells of a row that are not null. The row after the last is a new one. `completes` also fills in
  /// the cells that the row lacks.
  void set_row(size_t row, Cells cells, bool completes = false);

  std::string result();

 private:
  struct Splice {
    Text old;
    std::string text;
  };

  static std::string spliced(Text text, const std::vector<Splice>& splices);
  void extend_line(size_t row, size_t column, Text cell);
  size_t group_of(const Record& row) const;
  Text span_of(const Record& row) const;
  std::string written_row(Cells cells) const;

  Text text_;
  const Records& records_;
  std::vector<std::string> fillers_;
  const Record* full_row_ = nullptr;  ///< The last that has every cell: the pattern for a row written anew.
  std::vector<Splice> splices_;
};

}  // namespace r2lab::table
