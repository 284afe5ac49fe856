// Error-free splitting of a matrix product (Ozaki, Ogita, Oishi and Rump 2012). Each column is cut into heads on a
// common grid of 23 bits, and tails. Sums of 128 products of heads then fit a double exactly, and only the products
// with a tail, 2^23 times smaller, are rounded. That costs three multiplications where double-doubles cost twelve.
#include "fit/gram.hpp"

#include <Eigen/Core>

namespace r2lab {
namespace {

static_assert(block_rows <= 1 << (53 - 2 * 23));

using Lanes = Eigen::Array4d;
constexpr int lane_count = Lanes::SizeAtCompileTime;

auto lanes(std::array<double, block_rows>& values, int row) { return Lanes::MapAligned(&values[row]); }
auto lanes(const std::array<double, block_rows>& values, int row) { return Lanes::MapAligned(&values[row]); }

/// Leaves the heads in `hi` and the tails in `lo`.
void split(BlockColumn& column, int rows) {
  Lanes largest = Lanes::Zero();
  for (int i = 0; i < rows; i += lane_count) largest = largest.max(lanes(column.hi, i).abs());
  const double shift = largest.maxCoeff() * 0x1p30;
  for (int i = 0; i < rows; i += lane_count) {
    const Lanes value = lanes(column.hi, i);
    const Lanes head = (value + shift) - shift;
    lanes(column.hi, i) = head;
    lanes(column.lo, i) += value - head;
  }
}

Wide product(const BlockColumn& a, const BlockColumn& b, int rows) {
  Lanes exact = Lanes::Zero();
  Lanes rest = Lanes::Zero();
  for (int i = 0; i < rows; i += lane_count) {
    const Lanes a_head = lanes(a.hi, i);
    const Lanes b_head = lanes(b.hi, i);
    const Lanes b_tail = lanes(b.lo, i);
    exact += a_head * b_head;
    rest += a_head * b_tail + lanes(a.lo, i) * (b_head + b_tail);
  }
  return exact_sum(exact.sum(), rest.sum());
}

}  // namespace

void add_products(Block& block, int rows, WideMatrix& gram) {
  const int padded = (rows + lane_count - 1) / lane_count * lane_count;
  for (int j = 0; j < gram.size(); ++j) {
    for (int i = rows; i < padded; ++i) block[j].set(i, {});
    split(block[j], padded);
    for (int i = 0; i <= j; ++i) gram[j][i] += product(block[i], block[j], padded);
  }
}

}  // namespace r2lab
