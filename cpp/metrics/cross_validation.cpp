#include "metrics/cross_validation.hpp"

#include "fit/linear/error_sums.hpp"
#include "fit/random.hpp"
#include "metrics/score.hpp"

namespace r2lab {
namespace {

/// A curve is refitted once for each row, so the work grows as n². Up to here it takes a few milliseconds.
constexpr int max_leave_one_out_refits = 200;
constexpr int default_folds = 10;

/// Refits without the rows of one fold, and adds their errors to the totals.
void add_fold(const LeastSquares& fit, const Sample& sample, const std::vector<int>& fold_of_row, int fold,
              Reason failure, Statistics& totals) {
  std::vector<int> kept;
  std::vector<int> held_out;
  kept.reserve(sample.count());
  for (int row = 0; row < sample.count(); ++row) (fold_of_row[row] == fold ? held_out : kept).push_back(row);
  const Sample training = Sample::select(sample, std::move(kept));
  Statistics errors;
  if (training.count() > 0) {
    if (SharedBasis basis = fit.basis->refit(training)) {
      const LeastSquares refit(std::move(basis), training);
      errors = prediction_errors(refit, Sample::select(sample, std::move(held_out)));
      errors.resize(refit.rank());
    }
  }
  errors.resize(fit.size(), failure);
  for (int j = 0; j < fit.size(); ++j) totals[j] = totals[j].then(errors[j].then(*totals[j] + *errors[j]));
}

Folding folding_for(const LeastSquares& fit, int rows, Folding asked) {
  if (asked.folds >= rows) asked.folds = 0;
  if (asked.folds == 0 && !fit.basis->is_linear && rows > max_leave_one_out_refits) asked.folds = default_folds;
  return asked;
}

/// With `whole_only`, gives up once the fit on the whole basis has failed.
Statistics press_of(const LeastSquares& fit, const Sample& sample, Folding folding, bool whole_only) {
  const int n = sample.count();
  const bool has_shortcut = folding.folds == 0 && fit.basis->is_linear;
  int folds = folding.folds == 0 ? n : folding.folds;
  Statistics totals(fit.size(), 0.0);
  std::vector<int> fold_of_row;
  if (has_shortcut) {
    const auto [sums, strained] = leave_one_out(fit, sample);
    totals.assign(sums.begin(), sums.end());
    folds = count_of(strained);
    if (folds > 0) fold_of_row.resize(n, -1);
    for (int fold = 0; fold < folds; ++fold) fold_of_row[strained[fold]] = fold;
  } else {
    fold_of_row.resize(n);
    for (int row = 0; row < n; ++row) fold_of_row[row] = row % folds;
    Random(folding.seed).shuffle(fold_of_row);
  }
  for (int fold = 0; fold < folds && (!whole_only || totals.back()); ++fold) {
    add_fold(fit, sample, fold_of_row, fold, has_shortcut ? undefined::leverage_one : undefined::refit_failed, totals);
  }
  return totals;
}

}  // namespace

Statistics prediction_errors(const LeastSquares& fit, const Rows& rows) {
  const Numbers sums = error_sums(fit, rows);
  return {sums.begin(), sums.end()};
}

Statistics out_of_fold_errors(const LeastSquares& fit, const Sample& sample, Folding folding) {
  return press_of(fit, sample, folding_for(fit, sample.count(), folding), false);
}

CrossValidation cross_validate(const Regression& regression, double sst, Folding folding) {
  folding = folding_for(regression.fit, regression.sample.count(), folding);
  CrossValidation result;
  // With nothing to fit, leaving rows out changes no prediction.
  const LeastSquares& fit = regression.fit;
  result.press = fit.size() == 0 ? fit.residual_sum() : press_of(fit, regression.sample, folding, true).back();
  result.q2 = sst == 0 ? undefined::constant_y : result.press.then(r_squared(*result.press, sst));
  if (folding.folds > 0) result.folds = folding.folds;
  return result;
}

}  // namespace r2lab
