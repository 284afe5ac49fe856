#pragma once

#include "table/sources/records.hpp"

namespace r2lab::table {

struct Dialect {
  Separator separator;
  /// A word list of the separator's spellings, when they are not its one ASCII character.
  WordList wide_marks;
  /// No line is taken for a comment, a rule or a stamp, and a line of empty cells is a record too.
  bool keeps_every_line = false;
};

/// A record for each line, or for several where a quoted cell has line breaks. Blank lines, ruled lines and code fences
/// give none. Stops early once the records are overfull.
Records split(Text text, const Dialect& dialect);

/// Markdown's and terminals' ruled lines, and code fences.
bool is_rule(Text line);

/// A comment's text without its mark.
Text without_comment_mark(Text cell);

}  // namespace r2lab::table
