#pragma once

#include "table/sources/records.hpp"

namespace r2lab::table {

/// An innermost pair of brackets, a row of a MATLAB matrix, or the values after "x =" or R's "[1]".
struct Group {
  Text whole;                      ///< With its brackets, where they are its own.
  Text name;                       ///< The nearest one around it.
  const char* variable = nullptr;  ///< The same for groups under one name.
  char bracket = '\0';             ///< '\0' where there is none, and 'c' for a call such as c(…).
};

/// The groups of a text that is written like Python, R, MATLAB or JSON.
struct Brackets {
  /// A group takes more memory than a cell, so it counts as one.
  bool is_overfull() const { return records.cells.size() + groups.size() > Records::kMostCells; }

  Records records;  ///< One for each group.
  std::vector<Group> groups;
  std::vector<Text> keys;  ///< Of each cell, as far as the last that has one.
  std::vector<uint32_t> other_lines;
  std::vector<Text> unread;  ///< Columns of a data frame that are code, such as seq(0, 10, 2).
  bool has_strays = false;   ///< Words or values outside all brackets.

  /// A comma between digits, in a group that also separates in another way. Null when there is none.
  Text mixed_commas;
  bool commas_are_in_numbers = false;  ///< As in (1,5; 2,5) and [1,000, 2,000].
};

/// Empty when the text has about as many values outside groups as in them.
std::optional<Brackets> find_brackets(Text text, bool commas_are_in_numbers);

}  // namespace r2lab::table
