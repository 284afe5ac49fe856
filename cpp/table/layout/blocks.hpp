#pragma once

#include "table/layout/lines.hpp"

/// Where one table ends, and a footer or another table begins.
namespace r2lab::table {

/// The lines from one that is clearly data up to the next table.
struct Block {
  size_t begin = 0;
  size_t end = 0;
  size_t data_rows = 0;
};

/// The one with the most rows. Rows of the same shape under a title of their own are a doubt, which `joins` settles.
Block longest_block(const Lines& table, size_t from, bool joins);

/// "Run 2" or "# Run 2" between rows, after a gap or above the header again.
bool is_block_title(Line line, const Block& block);

bool repeats(Line line, Line header);

/// The end of the lines from `begin` to `end`, less a footer.
size_t without_footer(const Lines& table, size_t begin, size_t end);

}  // namespace r2lab::table
