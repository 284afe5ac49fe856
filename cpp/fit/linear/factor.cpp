// Cholesky QR, repeated on its own output until an error estimate is met (as in Yamamoto, Nakatsukasa, Yanagisawa and
// Fukaya 2015), with the products to 22 digits and the small matrices to 32. Most data needs one pass.
#include "fit/linear/factor.hpp"

#include "fit/linear/gram.hpp"

namespace r2lab {
namespace {

/// A norm is settled when its estimated error is at most this share of it.
constexpr double tolerance = 0x1p-48;
/// What double-double arithmetic leaves of a column that cancels exactly, relative to the columns that went into it.
constexpr double arithmetic_dust = 0x1p-98;
/// Cancellation in squared norms beyond which plain doubles would keep under 13 digits of a column.
constexpr double plain_cancellation = 0x1p16;
static_assert(plain_cancellation < tolerance / gram_error, "a second pass must be made in double-doubles");
/// Each pass gains 11 digits on the 32 there are, so this many are never all needed.
constexpr int max_passes = 6;

void load_root_weights(const Sample& sample, Slice slice, BlockColumn& roots) {
  const double scale = std::ldexp(1.0, -sample.weight_exponent);
  const Column weights = slice.of(sample.weights);
  for (int i = 0; i < slice.count; ++i) {
    const double weight = std::max(weights[i] * scale, std::numeric_limits<double>::min());
    const double root = std::sqrt(weight);
    const Wide squared = exact_product(root, root);
    roots.set(i, {root, ((weight - squared.hi) - squared.lo) / (2 * root)});
  }
}

/// The Gram matrix of the factor's Q, or of A itself without one.
WideMatrix gram_of(const Design& design, const Sample& sample, const Factor* factor) {
  const int columns = design.columns;
  WideMatrix gram(columns, 0);
  Block block(columns);
  BlockColumn roots;
  for_each_slice(sample.count(), [&](Slice slice) {
    design.fill(slice, block);
    if (factor != nullptr) apply_transform(*factor, columns, block, slice.count);
    if (!sample.weights.empty()) {
      load_root_weights(sample, slice, roots);
      for (BlockColumn& column : block) column.multiply(roots, slice.count);
    }
    add_products(block, slice.count, design.has_intercept && sample.weights.empty(), gram);
  });
  return gram;
}

/// Squared norms of the uncertainty in a column of A.
struct Noise {
  double arithmetic;
  double data;
};

/// One pass of elimination on the Gram matrix of the factor's present Q. Returns whether every norm is settled.
bool eliminate(const WideMatrix& gram, const std::vector<Noise>& noise, Factor& factor) {
  const int columns = gram.size();
  WideMatrix step(columns, 1);
  bool settled = true;
  for (int j = 0; j < columns; ++j) {
    Wide norm = gram[j][j];
    for (int i = 0; i < j; ++i) {
      if (factor.norms[i].hi == 0) continue;
      const Wide overlap = dot(step[i], gram[j], i + 1);
      const Wide multiple = -overlap / factor.norms[i];
      add_multiple(step[j], multiple, step[i], i + 1);
      add_multiple(factor.transform[j], multiple, factor.transform[i], i + 1);
      norm += multiple * overlap;
    }
    double cancelled = 0;
    double dust = 0;
    for (int i = 0; i <= j; ++i) {
      cancelled += square(step[j][i].hi) * gram[i][i].hi;
      dust += square(factor.transform[j][i].hi) * (noise[i].arithmetic + (j + 1 < columns ? noise[i].data : 0));
    }
    const double error = gram_error * cancelled;
    const bool dependent = norm.hi + error <= dust;
    factor.norms[j] = dependent || norm.hi <= error ? Wide{} : norm;
    if (!dependent && error > tolerance * norm.hi) settled = false;
    if (cancelled > plain_cancellation * norm.hi) factor.precision = Precision::wide;
  }
  return settled;
}

}  // namespace

WideMatrix gram_of(const Design& design, const Sample& sample) { return gram_of(design, sample, nullptr); }

Factor orthogonalize(const Design& design, const Sample& sample) {
  const int columns = design.columns;
  const Column resolutions = design.resolutions;
  Factor factor{WideMatrix(columns, 1), WideVector(columns)};
  WideMatrix gram = gram_of(design, sample);
  std::vector<Noise> noise(columns);
  for (int j = 0; j < columns; ++j) {
    noise[j].arithmetic = square(arithmetic_dust) * gram[j][j].hi;
    if (j < count_of(resolutions)) noise[j].data = square(resolutions[j]) * sample.scaled_total_weight;
  }
  for (int pass = 1; !eliminate(gram, noise, factor) && pass < max_passes; ++pass) {
    gram = gram_of(design, sample, &factor);
  }
  return factor;
}

void apply_transform(const Factor& factor, int columns, Block& block, int rows) {
  for (int j = columns - 1; j > 0; --j) {
    block[j].add_combination({factor.transform[j], factor.transform[j] + j}, block.data(), rows, factor.precision);
  }
}

}  // namespace r2lab
