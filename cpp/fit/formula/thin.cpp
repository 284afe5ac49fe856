#include "fit/formula/thin.hpp"

#include <numeric>

#include "fit/random.hpp"

namespace r2lab {
namespace {

constexpr int sampled = 416;
constexpr int standing_out = 96;
constexpr int bins = 64;

/// How far each y is from the mean of its stretch of x.
Eigen::ArrayXd distances_from_neighbours(const Points& all) {
  const auto x = all.u.col(0);
  const Range range{x.minCoeff(), x.maxCoeff()};
  const auto bin_of = [&](int row) {
    const double share = (x[row] - range.min) / (range.max - range.min);
    return share < 1 ? static_cast<int>(share * bins) : bins - 1;
  };
  std::array<double, bins> sums{};
  std::array<double, bins> counts{};
  for (int row = 0; row < all.count(); ++row) {
    sums[bin_of(row)] += all.y[row] * all.scale;
    ++counts[bin_of(row)];
  }
  Eigen::ArrayXd distances(all.count());
  for (int row = 0; row < all.count(); ++row) {
    distances[row] = square(all.y[row] * all.scale - sums[bin_of(row)] / counts[bin_of(row)]) * all.weight(row);
  }
  return distances;
}

}  // namespace

Points thin(const Points& all) {
  if (all.count() <= sampled + standing_out) return all;
  const Eigen::ArrayXd distances = distances_from_neighbours(all);
  std::vector<int> rows(all.count());
  std::iota(rows.begin(), rows.end(), 0);
  std::ranges::partial_sort(rows, rows.begin() + standing_out, std::greater(), [&](int row) { return distances[row]; });

  // One row at random from each stretch of the others. Even steps would alias an oscillation.
  const double stretch = static_cast<double>(all.count() - standing_out) / sampled;
  Random random(1);
  Points few(sampled + standing_out, all);
  for (int i = 0; i < few.count(); ++i) {
    const bool stands_out = i < standing_out;
    const int row =
        rows[stands_out ? i : standing_out + static_cast<int>((i - standing_out + random.uniform()) * stretch)];
    few.u.row(i) = all.u.row(row);
    few.y[i] = all.y[row];
    few.roots[i] = std::sqrt(all.weight(row) * (stands_out ? 1 : stretch));
  }
  return few;
}

}  // namespace r2lab
