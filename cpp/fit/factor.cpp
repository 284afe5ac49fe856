// Cholesky QR, repeated on its own output until an error estimate is met (as in Yamamoto, Nakatsukasa, Yanagisawa and
// Fukaya 2015), with the products to 22 digits and the small matrices to 32. Most data needs one pass.
#include "fit/factor.hpp"

#include "fit/gram.hpp"

namespace r2lab {
namespace {

/// A norm is settled when its estimated error is at most this share of it.
constexpr double tolerance = 0x1p-48;
/// What double-double arithmetic leaves of a column that cancels exactly, relative to the columns that went into it.
constexpr double arithmetic_dust = 0x1p-98;
/// Cancellation in squared norms beyond which plain doubles would keep under 13 digits of a column.
constexpr double plain_cancellation = 0x1p16;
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

/// The Gram matrix of A·transform, or of A itself without one.
WideMatrix gram_of(const Sample& sample, int columns, const FillBlock& fill, const WideMatrix* transform) {
  WideMatrix gram(columns, 0);
  Block block(columns);
  BlockColumn roots;
  for_each_slice(sample.count(), [&](Slice slice) {
    fill(slice, block);
    if (transform != nullptr) apply_transform(*transform, columns, true, block, slice.count);
    if (!sample.weights.empty()) {
      load_root_weights(sample, slice, roots);
      for (BlockColumn& column : block) column.multiply(roots, slice.count);
    }
    add_products(block, slice.count, gram);
  });
  return gram;
}

/// One pass of elimination on the Gram matrix of the factor's present Q. Returns whether every norm is settled.
/// `noise` is the squared norm of the uncertainty in each column of A.
bool eliminate(const WideMatrix& gram, const Numbers& noise, Factor& factor) {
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
      dust += square(factor.transform[j][i].hi) * noise[i];
    }
    const double error = gram_error * cancelled;
    const bool dependent = norm.hi + error <= dust;
    factor.norms[j] = dependent || norm.hi <= error ? Wide{} : norm;
    if (!dependent && error > tolerance * norm.hi) settled = false;
    if (j + 1 < columns && cancelled > plain_cancellation * norm.hi) factor.ill_conditioned = true;
  }
  return settled;
}

}  // namespace

Factor orthogonalize(const Sample& sample, const Numbers& resolutions, const FillBlock& fill) {
  const int columns = count_of(resolutions);
  Factor factor{WideMatrix(columns, 1), WideVector(columns)};
  WideMatrix gram = gram_of(sample, columns, fill, nullptr);
  Numbers noise(columns);
  for (int j = 0; j < columns; ++j) {
    noise[j] = square(resolutions[j]) * sample.scaled_total_weight + square(arithmetic_dust) * gram[j][j].hi;
  }
  for (int pass = 1; !eliminate(gram, noise, factor) && pass < max_passes; ++pass) {
    gram = gram_of(sample, columns, fill, &factor.transform);
  }
  return factor;
}

void apply_transform(const WideMatrix& transform, int columns, bool precisely, Block& block, int rows) {
  for (int j = columns - 1; j > 0; --j) {
    for (int i = 0; i < j; ++i) {
      if (precisely) {
        block[j].add_multiple(transform[j][i], block[i], rows);
      } else {
        block[j].add_rounded_multiple(transform[j][i].hi, block[i], rows);
      }
    }
  }
}

}  // namespace r2lab
