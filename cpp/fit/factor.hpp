#pragma once

#include <functional>

#include "fit/block.hpp"
#include "fit/sample.hpp"

namespace r2lab {

/// The columns of a matrix A made orthogonal under the weights: Q = A·transform, with QᵀWQ = diag(norms).
struct Factor {
  /// Unit upper triangular, so column j of Q is what is left of A's after regressing it on those before it.
  WideMatrix transform;
  /// Squared; exactly 0 for a column that depends on those before it.
  WideVector norms;
  /// Whether Q, its last column aside, would lose digits if it were formed in plain doubles.
  bool ill_conditioned = false;
};

/// Writes the rows of a slice of A into a block.
using FillBlock = std::function<void(Slice, Block&)>;

/// `resolutions` has, for each column, how uncertain its entries are. A column that differs from a combination of
/// earlier ones by no more than that depends on them.
Factor orthogonalize(const Sample& sample, const Numbers& resolutions, const FillBlock& fill);

/// Turns the first `columns` of a block of A into those of Q.
void apply_transform(const WideMatrix& transform, int columns, bool precisely, Block& block, int rows);

}  // namespace r2lab
