#pragma once

#include "metrics/nested.hpp"

namespace r2lab {

struct DegreeScores {
  int degree = 0;
  NestedScores scores;
};

struct Sweep {
  std::vector<DegreeScores> degrees;
  Statistic best_degree;
  Statistic best_adjusted_degree;
  std::vector<Note> notes;
};

/// Polynomials of every degree up to `highest.degree`, or as far as the data allows, from one factorization.
Outcome<Sweep> sweep(const Dataset& dataset, ModelOptions highest, Folding folding);

}  // namespace r2lab
