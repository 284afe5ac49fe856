#include "fit/block.hpp"

namespace r2lab {

void BlockColumn::fill(double value, int rows) {
  for (int i = 0; i < rows; ++i) set(i, {value});
}

void BlockColumn::multiply(const BlockColumn& __restrict factor, int rows) {
  for (int i = 0; i < rows; ++i) set(i, (*this)[i] * factor[i]);
}

void BlockColumn::add_multiple(Wide factor, const BlockColumn& __restrict source, int rows) {
  for (int i = 0; i < rows; ++i) set(i, (*this)[i] + factor * source[i]);
}

void BlockColumn::add_rounded_multiple(double factor, const BlockColumn& __restrict source, int rows) {
  for (int i = 0; i < rows; ++i) hi[i] += factor * source.hi[i];
}

}  // namespace r2lab
