#pragma once

#include <functional>

#include "fit/linear/block.hpp"
#include "fit/sample.hpp"

namespace r2lab {

/// The columns of a matrix A made orthogonal under the weights: Q = A·transform, with QᵀWQ = diag(norms).
struct Factor {
  /// Unit upper triangular, so column j of Q is what is left of A's after regressing it on those before it.
  WideMatrix transform;
  /// Squared; exactly 0 for a column that depends on those before it.
  WideVector norms;
  /// What it takes to form Q without losing digits.
  Precision precision = Precision::plain;
};

/// The matrix A, which has one row for each of a sample's.
struct Design {
  int columns;
  /// Whether the first column is all ones.
  bool has_intercept;
  /// Unless empty, how uncertain the entries are in each column but the last. One of those that differs from a
  /// combination of earlier ones by no more than that depends on them.
  Column resolutions;
  std::function<void(Slice, Block&)> fill;
};

/// The upper triangle of AᵀWA, to about 22 digits.
WideMatrix gram_of(const Design& design, const Sample& sample);

Factor orthogonalize(const Design& design, const Sample& sample);

/// Turns the first `columns` of a block of A into those of Q.
void apply_transform(const Factor& factor, int columns, Block& block, int rows);

}  // namespace r2lab
