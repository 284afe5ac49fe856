#pragma once

#include "fit/linear/block.hpp"

namespace r2lab {

/// Error of an entry of the Gram matrix, relative to the norms of its two columns; an estimate with a margin.
inline constexpr double gram_error = 0x1p-72;

/// Adds AᵀA for one block to the upper triangle of `gram`, to about 22 digits. The block is overwritten.
/// Products with a first column that is all ones are plain sums, and cost nothing more.
void add_products(Block& block, int rows, bool starts_with_ones, WideMatrix& gram);

}  // namespace r2lab
