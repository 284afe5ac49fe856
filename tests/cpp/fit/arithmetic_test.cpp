#include "fit/linear/gram.hpp"
#include "fit/nonlinear/scanned_curve.hpp"
#include "support.hpp"

namespace r2lab {
namespace {

TEST(Wide, KeepsWhatDoublesRoundAway) {
  EXPECT_EQ(exact_sum(1, 0x1p-80).lo, 0x1p-80);
  EXPECT_EQ(exact_product(0.1, 0.7).lo, std::fma(0.1, 0.7, -(0.1 * 0.7)));
  EXPECT_NEAR((Wide{1} / Wide{3} * Wide{3} - Wide{1}).hi, 0, 1e-31);
}

TEST(Gram, MeetsItsErrorEstimateAtEveryBlockLength) {
  constexpr int columns = 6;
  for (int rows = 1; rows <= block_rows; ++rows) {
    Block block(columns);
    std::vector<WideVector> entries(columns, WideVector(rows, {1}));
    for (int j = 1; j < columns; ++j) {
      for (int i = 0; i < rows; ++i) {
        entries[j][i] = exact_product(std::exp(j * std::sin(i * j + rows)), std::cos(i) * std::pow(1e9, j - 3));
        block[j].set(i, entries[j][i]);
      }
    }
    WideMatrix gram(columns, 0);
    add_products(block, rows, true, gram);
    for (int j = 0; j < columns; ++j) {
      for (int i = 0; i <= j; ++i) {
        const Wide error = gram[j][i] - dot(entries[i].data(), entries[j].data(), rows);
        ASSERT_LE(std::abs(error.hi), gram_error * std::sqrt(gram[i][i].hi * gram[j][j].hi)) << rows << " rows";
      }
    }
  }
}

TEST(Exponential, AgreesWithTheStandardOne) {
  for (int start = -707; start < 708; ++start) {
    const Values x = Values::LinSpaced(37, start, start + 1);
    const Values results = exponential_of(x);
    for (int i = 0; i < x.size(); ++i) ASSERT_NEAR(results[i] / std::exp(x[i]), 1, 2 * epsilon) << x[i];
  }
  const Values ends = exponential_of(Eigen::Array3d(-1e30, 1e30, missing));
  EXPECT_EQ(ends[0], 0);
  EXPECT_EQ(ends[1], infinity);
  EXPECT_TRUE(std::isnan(ends[2]));
}

TEST(Range, SeesEveryRow) {
  for (int n = 2; n < 12; ++n) {
    for (int row = 0; row < n; ++row) {
      Numbers values(n, 1);
      values[row] = -2;
      EXPECT_EQ(range_of(values).min, -2);
      values[row] = 3;
      EXPECT_EQ(range_of(values).max, 3);
      values[row] = missing;
      EXPECT_FALSE(range_of(values).finite);
    }
  }
}

}  // namespace
}  // namespace r2lab
