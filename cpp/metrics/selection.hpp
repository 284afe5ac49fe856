#pragma once

#include "metrics/nested.hpp"

namespace r2lab {

struct SelectionStep {
  int term = 0;
  NestedScores scores;
};

struct SkippedTerm {
  int term = 0;
  const char* reason = nullptr;
};

struct Selection {
  int n = 0;
  std::vector<SelectionStep> steps;
  std::vector<SkippedTerm> skipped;
  /// How many steps give the highest Q², and the highest adjusted R².
  Statistic best_count;
  Statistic best_adjusted_count;
  std::vector<Note> notes;
};

/// Adds the terms one at a time, each time the one that raises R² most. Each term is so many of the dataset's x
/// columns, in order. A column that those before it make up is left out, and a term with no other is skipped.
Outcome<Selection> select_forward(const Dataset& dataset, const std::vector<int>& term_sizes, bool has_intercept,
                                  Folding folding);

}  // namespace r2lab
