#pragma once

#include "table/layout/lines.hpp"

namespace r2lab::table {

/// The lines just above the data that name its columns.
struct Header {
  size_t begin = 0;  ///< Places in `Records::rows`; the data start at `end`.
  size_t end = 0;
  std::optional<size_t> principal;  ///< The one with the names. The others add groups and units.
};

/// Looks upwards from the first line that is clearly data.
Header find_header(Line first_data, Notes& notes);

/// The header around a line that is known to hold the names.
Header header_around(Line principal);

/// ",1,2,3" over "A,0.05,0.11,0.22": a plate's wells, doses, or the numbers that pandas gives to unnamed columns.
bool numbers_its_columns(Line line);

/// A name for each column, fit to be an axis title: "Time (s)".
std::vector<std::string> names_of(const Lines& table, const Header& header, size_t width, Notes& notes);

}  // namespace r2lab::table
