#pragma once

#include "fit/linear/wide.hpp"
#include "fit/sample.hpp"

namespace r2lab {

/// The sums of products of a sample's predictors and y, after regressing them all on the predictors taken so far. They
/// show what another predictor would add, with no further pass over the rows.
class Leftovers {
 public:
  Leftovers(const Sample& sample, bool has_intercept);

  /// Those of some predictors alone, which are numbered from 0 again.
  [[nodiscard]] Leftovers of(const std::vector<int>& predictors) const;
  /// False, with no change, if nothing is left of the predictor.
  bool take(int predictor);
  /// SSE, in units that only serve to compare.
  [[nodiscard]] Wide unexplained() const { return sums_[sums_.size() - 1][sums_.size() - 1]; }

 private:
  Leftovers() = default;

  /// y comes last.
  WideMatrix sums_;
  /// A sum of squares no larger than this is rounding.
  Numbers floors_;
};

}  // namespace r2lab
