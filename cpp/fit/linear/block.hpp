#pragma once

#include <array>

#include "fit/linear/wide.hpp"
#include "fit/rows.hpp"

namespace r2lab {

/// Rows are worked on in blocks that stay in cache, so that no n×k matrix is ever stored.
inline constexpr int block_rows = 256;

/// The rows of one block.
struct Slice {
  int first;
  int count;

  [[nodiscard]] Column of(Column column) const { return column.subspan(first, count); }
};

template <class Visit>
void for_each_slice(int rows, Visit visit) {
  for (int first = 0; first < rows; first += block_rows) visit(Slice{first, std::min(block_rows, rows - first)});
}

enum class Precision { plain, wide };

/// Double-doubles with their halves apart, so that loops over them use SIMD.
struct alignas(16) BlockColumn {
  std::array<double, block_rows> hi;
  std::array<double, block_rows> lo;

  /// Leaves the values unset: clearing a block would take longer than a small fit.
  BlockColumn() {}

  Wide operator[](int row) const { return {hi[row], lo[row]}; }

  void set(int row, Wide value) {
    hi[row] = value.hi;
    lo[row] = value.lo;
  }

  void fill(double value, int rows);
  void multiply(const BlockColumn& factor, int rows);
  /// Adds Σ factors[j]·sources[j]. With plain precision, only the high halves are read and written.
  void add_combination(std::span<const Wide> factors, const BlockColumn* sources, int rows,
                       Precision precision = Precision::wide);
};

using Block = std::vector<BlockColumn>;

}  // namespace r2lab
