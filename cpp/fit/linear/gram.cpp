// Error-free splitting of a matrix product (Ozaki, Ogita, Oishi and Rump 2012). Each column of a block is cut into
// heads, on a grid of 2^−26 of its norm, and tails. By Cauchy–Schwarz a sum of products of heads then fits a double
// exactly, and only the small products with a tail are rounded. That takes six operations; double-doubles take thirty.
#include "fit/linear/gram.hpp"

#include <Eigen/Core>

namespace r2lab {
namespace {

using Lanes = Eigen::Array2d;
constexpr int lane_count = Lanes::SizeAtCompileTime;
/// Rows for each turn of a loop; V8 checks its stack at every turn.
constexpr int stride = 4 * lane_count;

auto lanes(auto& values, int row) { return Lanes::MapAligned(&values[row]); }

template <class Visit>
[[gnu::always_inline]] inline void for_each_lane(int rows, Visit visit) {
  for (int row = 0; row < rows; row += stride) {
#pragma GCC unroll 4
    for (int offset = 0; offset < stride; offset += lane_count) visit(row + offset);
  }
}

struct Sum {
  Lanes exact = Lanes::Zero();
  Lanes rest = Lanes::Zero();

  [[nodiscard]] Wide total() const { return exact_sum(exact.sum(), rest.sum()); }
};

struct Moments {
  Wide sum;
  Wide sum_of_squares;
};

/// Leaves the heads in `hi` and the tails in `lo`.
Moments split(BlockColumn& column, int rows) {
  using Several = Eigen::Array<double, stride, 1>;
  Several rough_squares = Several::Zero();
  for (int row = 0; row < rows; row += stride) rough_squares += Several::MapAligned(&column.hi[row]).square();
  const double shift = std::sqrt(rough_squares.sum()) * 0x1p27;
  Sum sum;
  Sum squares;
  for_each_lane(rows, [&](int row) {
    const Lanes value = lanes(column.hi, row);
    const Lanes head = (value + shift) - shift;
    const Lanes tail = (value - head) + lanes(column.lo, row);
    lanes(column.hi, row) = head;
    lanes(column.lo, row) = tail;
    sum.exact += head;
    sum.rest += tail;
    squares.exact += head * head;
    squares.rest += (head + value) * tail;
  });
  return {sum.total(), squares.total()};
}

/// Adds the products of one column with `Count` others, which share its loads.
template <int Count>
void add_overlaps(const BlockColumn& column, const BlockColumn* others, int rows, Wide* totals) {
  std::array<Sum, Count> sums;
  for_each_lane(rows, [&](int row) {
    const Lanes head = lanes(column.hi, row);
    const Lanes tail = lanes(column.lo, row);
    const Lanes whole = head + tail;
#pragma GCC unroll 4
    for (int i = 0; i < Count; ++i) {
      const Lanes other_head = lanes(others[i].hi, row);
      sums[i].exact += other_head * head;
      sums[i].rest += other_head * tail + lanes(others[i].lo, row) * whole;
    }
  });
#pragma GCC unroll 4
  for (int i = 0; i < Count; ++i) totals[i] += sums[i].total();
}

}  // namespace

void add_products(Block& block, int rows, bool starts_with_ones, WideMatrix& gram) {
  const int padded = (rows + stride - 1) / stride * stride;
  const int first = starts_with_ones ? 1 : 0;
  if (starts_with_ones) gram[0][0].hi += rows;
  for (int j = first; j < gram.size(); ++j) {
    for (int row = rows; row < padded; ++row) block[j].set(row, {});
    const Moments moments = split(block[j], padded);
    if (starts_with_ones) gram[j][0] += moments.sum;
    gram[j][j] += moments.sum_of_squares;
    int i = first;
    for (; i + 3 <= j; i += 3) add_overlaps<3>(block[j], &block[i], padded, gram[j] + i);
    if (j - i == 2) add_overlaps<2>(block[j], &block[i], padded, gram[j] + i);
    if (j - i == 1) add_overlaps<1>(block[j], &block[i], padded, gram[j] + i);
  }
}

}  // namespace r2lab
