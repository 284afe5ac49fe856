#include "fit/linear/block.hpp"

#include <Eigen/Core>

namespace r2lab {

void BlockColumn::fill(double value, int rows) {
  for (int i = 0; i < rows; ++i) set(i, {value});
}

void BlockColumn::multiply(const BlockColumn& __restrict factor, int rows) {
  for (int i = 0; i < rows; ++i) set(i, (*this)[i] * factor[i]);
}

void BlockColumn::add_combination(std::span<const Wide> factors, const BlockColumn* __restrict sources, int rows,
                                  Precision precision) {
  if (precision == Precision::wide) {
    for (int j = 0; j < count_of(factors); ++j) {
      const Wide factor = factors[j];
      for (int i = 0; i < rows; ++i) set(i, (*this)[i] + factor * sources[j][i]);
    }
    return;
  }
  // Sixteen sums stay in registers. Those past the last row are never read.
  using Sums = Eigen::Array<double, 16, 1>;
  static_assert(block_rows % Sums::SizeAtCompileTime == 0);
  for (int i = 0; i < rows; i += Sums::SizeAtCompileTime) {
    Sums sums = Sums::MapAligned(&hi[i]);
    for (int j = 0; j < count_of(factors); ++j) sums += factors[j].hi * Sums::MapAligned(&sources[j].hi[i]);
    Sums::MapAligned(&hi[i]) = sums;
  }
}

}  // namespace r2lab
