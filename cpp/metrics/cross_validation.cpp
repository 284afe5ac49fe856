#include "metrics/cross_validation.hpp"

#include <Eigen/Core>

#include "fit/random.hpp"
#include "metrics/score.hpp"

namespace r2lab {
namespace {

/// A curve is refitted once for each row, so the work grows as n². Up to here it takes a few milliseconds.
constexpr int max_leave_one_out_refits = 200;
constexpr int default_folds = 10;
/// Where 1 − h is below this, e/(1 − h) would lose digits, and the row gets a real refit. At most k rows can.
constexpr double min_slack = 1e-4;

using Values = Eigen::Array<double, Eigen::Dynamic, 1, Eigen::ColMajor, block_rows>;

/// Σw·e² for each leading part of the basis. With `strained`, the rows are those that were fitted, each error is
/// that of leaving its row out, e/(1 − h), and rows for which that fails are listed instead of summed.
Statistics sum_errors(const LeastSquares& fit, const Rows& rows, std::vector<int>* strained) {
  const int k = fit.size();
  const double weight_scale = std::ldexp(1.0, -fit.weight_exponent);
  Block block(k + 1);
  std::vector<std::array<double, block_rows>> slacks(k);
  Numbers sums(k);
  for_each_slice(rows.count(), [&](Slice slice) {
    const auto column = [&](int j) { return Values::Map(block[j].hi.data(), slice.count); };
    const auto slack = [&](int j) { return Values::Map(slacks[j].data(), slice.count); };
    const Column y = slice.of(rows.y);
    fit.basis->fill(rows, slice, block);
    fit.load_response(rows, slice, block[k]);
    apply_transform(fit.factor, k, block, slice.count);

    Values weights = Values::Ones(slice.count);
    if (!rows.weights.empty()) weights = Values::Map(&rows.weights[slice.first], slice.count) * weight_scale;
    Values errors = Values::Ones(slice.count);
    if (strained != nullptr) {
      for (int j = 0; j < k; ++j) slack(j) = errors -= weights * column(j).square() * (1 / fit.factor.norms[j].hi);
      for (int i = 0; i < slice.count; ++i) {
        if (errors[i] >= min_slack) continue;
        strained->push_back(slice.first + i);
        for (int j = 0; j < k; ++j) slack(j)[i] = infinity;
      }
    }
    for (int j = 0; j < k; ++j) {
      block[k].add_combination(std::array{-fit.projections[j]}, &block[j], slice.count, fit.factor.precision);
      errors = column(k);
      if (strained != nullptr) errors /= slack(j);
      if (fit.response.logarithmic) {
        for (int i = 0; i < slice.count; ++i) errors[i] = y[i] * std::expm1(-errors[i]);
      }
      sums[j] += (weights * errors.square()).sum();
    }
  });
  Statistics errors(k);
  for (int j = 0; j < k; ++j) errors[j] = std::ldexp(sums[j], 2 * fit.response.exponent + fit.weight_exponent);
  return errors;
}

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
    std::vector<int> strained;
    totals = sum_errors(fit, sample, &strained);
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

Statistics prediction_errors(const LeastSquares& fit, const Rows& rows) { return sum_errors(fit, rows, nullptr); }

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
