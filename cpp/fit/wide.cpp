#include "fit/wide.hpp"

namespace r2lab {

Wide dot(const Wide* a, const Wide* b, int count) {
  Wide sum;
  for (int i = 0; i < count; ++i) sum += a[i] * b[i];
  return sum;
}

void add_multiple(Wide* target, Wide factor, const Wide* source, int count) {
  for (int i = 0; i < count; ++i) target[i] += factor * source[i];
}

WideMatrix::WideMatrix(int size, double diagonal) : size_(size), entries_(std::ptrdiff_t{size} * size) {
  for (int j = 0; j < size; ++j) (*this)[j][j].hi = diagonal;
}

}  // namespace r2lab
