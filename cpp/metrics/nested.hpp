// Scores of the fits on each leading part of a basis, as the lower degrees of a polynomial are.
#pragma once

#include "metrics/cross_validation.hpp"

namespace r2lab {

struct NestedScores {
  /// How many functions were fitted.
  int k = 0;
  Statistic r2;
  Statistic adjusted_r2;
  Statistic q2;
  Statistic test_r2;
};

/// For the fits on the first so many functions, for each of these `sizes`. The basis is linear, and fits y itself.
Outcome<std::vector<NestedScores>> nested_scores(const LeastSquares& fit, const std::vector<int>& sizes,
                                                 const Sample& sample, const Sample& test, Folding folding);

/// The place, from 1, of the first fit whose score is the highest, to within rounding.
Statistic best_by(const std::vector<NestedScores>& fits, Statistic NestedScores::* field);

}  // namespace r2lab
