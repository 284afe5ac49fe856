#pragma once

#include "table/layout/shape.hpp"

namespace r2lab::table {

/// The records just above the data that name its columns.
struct Header {
  size_t begin = 0;  ///< Places in `Records::rows`; the data start at `end`.
  size_t end = 0;
  std::optional<size_t> principal;  ///< The one with the names. The others add groups and units.
};

/// Looks upwards from the first record that is clearly data.
Header find_header(const Records& records, const Shape& shape, size_t first_data, Notes& notes);

/// The header around a record that is known to hold the names.
Header header_at(const Records& records, const Shape& shape, size_t principal);

/// A name for each column, fit to be an axis title: "Time (s)".
std::vector<std::string> names_of(const Records& records, const Header& header, size_t width);

}  // namespace r2lab::table
