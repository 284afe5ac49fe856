#include "fit/linear/wide.hpp"

namespace r2lab {

Wide dot(const Wide* a, const Wide* b, int count) {
  // The low halves are gathered apart and folded in once (Ogita, Rump and Oishi 2005), so no term waits for the last.
  Wide sum;
  for (int i = 0; i < count; ++i) {
    if (a[i].hi == 0) continue;  // Gradients of coefficients are mostly 0.
    const Wide term = a[i] * b[i];
    const Wide high = exact_sum(sum.hi, term.hi);
    sum = {high.hi, sum.lo + (high.lo + term.lo)};
  }
  return exact_sum(sum.hi, sum.lo);
}

void add_multiple(Wide* target, Wide factor, const Wide* source, int count) {
  for (int i = 0; i < count; ++i) target[i] += factor * source[i];
}

WideMatrix::WideMatrix(int size, double diagonal) : size_(size), entries_(std::ptrdiff_t{size} * size) {
  for (int j = 0; j < size; ++j) (*this)[j][j].hi = diagonal;
}

}  // namespace r2lab
