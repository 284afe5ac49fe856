#include "fit/block.hpp"

namespace r2lab {

void BlockColumn::fill(double value, int rows) {
  for (int i = 0; i < rows; ++i) set(i, {value});
}

void BlockColumn::multiply(const BlockColumn& __restrict factor, int rows) {
  for (int i = 0; i < rows; ++i) set(i, (*this)[i] * factor[i]);
}

void BlockColumn::add_multiple(Wide factor, const BlockColumn& __restrict source, int rows, Precision precision) {
  if (precision == Precision::plain) {
    for (int i = 0; i < rows; ++i) hi[i] += factor.hi * source.hi[i];
  } else {
    for (int i = 0; i < rows; ++i) set(i, (*this)[i] + factor * source[i]);
  }
}

}  // namespace r2lab
