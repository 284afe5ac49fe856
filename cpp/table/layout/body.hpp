#pragma once

#include "table/sources/records.hpp"

namespace r2lab::table {

struct Body {
  std::vector<std::string> names;  ///< One for each column.
  uint32_t header_line = 0;
};

/// Finds the table among titles, comments and footers, and leaves only its rows of data in `records`.
std::variant<Body, Refusal> find_body(Text text, Records& records, std::optional<uint32_t> header_line, Notes& notes);

}  // namespace r2lab::table
