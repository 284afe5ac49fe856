#pragma once

#include "table/sources/records.hpp"

/// From records of cells to the rows of one table and its names. No later stage knows what the source looked like.
namespace r2lab::table {

/// Whether each variable runs along a line: a few long lines of values, with no header above them.
bool runs_along_rows(const Records& records);

/// Makes a column of each record that holds values. Labels at their starts become the header.
std::optional<Refusal> transpose(Records& records, Notes& notes);

/// Leaves out an instrument's settings above and below rows of numbers, which they may outnumber.
void leave_out_settings(Records& records, Notes& notes);

/// Where spaces separate: fits lines with too many or too few words to the columns of the rest.
void align_words(Text text, Records& records);

struct Body {
  std::vector<std::string> names;  ///< One for each column.
  uint32_t header_line = 0;
};

/// Finds the table among titles, comments and footers, and leaves only its rows of data in `records`.
std::variant<Body, Refusal> find_body(Text text, Records& records, const Overrides& overrides, Notes& notes);

/// Cuts a text whose layout is given. See `Overrides::is_grid`.
std::variant<Body, Refusal> read_grid(Text text, const Overrides& overrides, Records& records, Notes& notes);

}  // namespace r2lab::table
