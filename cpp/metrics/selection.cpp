#include "metrics/selection.hpp"

#include "fit/leftovers.hpp"
#include "fit/linear/linear_basis.hpp"
#include "fit/requirements.hpp"

namespace r2lab {
namespace {

/// The columns of each term.
using Terms = std::vector<std::vector<int>>;

/// The terms and their columns in the order of entry, and the size of the fit after each term.
struct Order {
  std::vector<int> terms;
  std::vector<int> columns;
  std::vector<int> sizes;
};

/// The term that leaves the least unexplained, and the first of any that tie; −1 if none adds a column.
int best_term(const Leftovers& leftovers, const Terms& terms) {
  constexpr double tie = 1e-13;
  int best = -1;
  double least = infinity;
  for (int term = 0; term < count_of(terms); ++term) {
    Leftovers trial = leftovers.of(terms[term]);
    bool adds = false;
    for (int column = 0; column < count_of(terms[term]); ++column) adds |= trial.take(column);
    if (!adds || trial.unexplained().hi >= least - tie * std::abs(leftovers.unexplained().hi)) continue;
    best = term;
    least = trial.unexplained().hi;
  }
  return best;
}

Order order_of(Leftovers leftovers, Terms terms, int first) {
  Order order;
  for (int term = best_term(leftovers, terms); term >= 0; term = best_term(leftovers, terms)) {
    for (const int column : std::exchange(terms[term], {})) {
      if (leftovers.take(column)) order.columns.push_back(column);
    }
    order.terms.push_back(term);
    order.sizes.push_back(first + count_of(order.columns));
  }
  return order;
}

/// It refers to the rows where they are.
Sample with_columns(const Rows& rows, const std::vector<int>& columns) {
  Rows chosen{{}, rows.y, rows.weights};
  for (const int column : columns) chosen.x.push_back(rows.x[column]);
  return Sample(std::move(chosen));
}

std::vector<SkippedTerm> skipped_terms(const Terms& terms, const Order& order, const Sample& sample) {
  const bool is_full = !order.sizes.empty() && order.sizes.back() >= sample.count();
  const auto is_constant = [&](int column) { return sample.x_ranges[column].is_constant(); };
  std::vector<SkippedTerm> skipped;
  for (int term = 0; term < count_of(terms); ++term) {
    if (std::ranges::count(order.terms, term) > 0) continue;
    const char* reason = is_full ? "too_few_rows" : "collinear";
    skipped.push_back({term, std::ranges::all_of(terms[term], is_constant) ? "constant" : reason});
  }
  return skipped;
}

}  // namespace

Outcome<Selection> select_forward(const Dataset& dataset, const std::vector<int>& term_sizes, bool has_intercept,
                                  Folding folding) {
  Selection selection;
  const Outcome<Sample> sample = dataset.training_sample(selection.notes);
  if (!sample) return sample.problem();
  const int first = has_intercept ? 1 : 0;
  if (const Check problem = require_rows(*sample, first + 1)) return *problem;
  selection.n = sample->count();
  Terms terms(term_sizes.size());
  for (int term = 0, column = 0; term < count_of(terms); ++term) {
    while (count_of(terms[term]) < term_sizes[term]) terms[term].push_back(column++);
  }

  const Leftovers leftovers(*sample, has_intercept);
  for (Terms usable = terms;;) {
    const Order order = order_of(leftovers, usable, first);
    selection.skipped = skipped_terms(terms, order, *sample);
    if (order.terms.empty()) return selection;
    const Sample ordered = with_columns(*sample, order.columns);
    const LeastSquares fit(predictor_basis(ordered, has_intercept), ordered);
    if (fit.rank() < first) return Problem{"out_of_range"};
    if (fit.rank() < fit.size()) {
      // The solver also knows how the values were rounded, so it may find one more column to be collinear.
      for (std::vector<int>& columns : usable) std::erase(columns, order.columns[fit.rank() - first]);
      continue;
    }
    const Sample test = dataset.test_sample();
    const auto fits = nested_scores(fit, order.sizes, ordered, with_columns(test, order.columns), folding);
    if (!fits) return fits.problem();
    for (int step = 0; step < count_of(*fits); ++step) selection.steps.push_back({order.terms[step], (*fits)[step]});
    selection.best_count = best_by(*fits, &NestedScores::q2);
    selection.best_adjusted_count = best_by(*fits, &NestedScores::adjusted_r2);
    return selection;
  }
}

}  // namespace r2lab
