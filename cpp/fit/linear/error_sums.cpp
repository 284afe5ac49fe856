#include "fit/linear/error_sums.hpp"

#include <Eigen/Core>

namespace r2lab {
namespace {

/// Where 1 − h is below this, e/(1 − h) would lose digits, and the row gets a real refit. At most k rows can.
constexpr double min_slack = 1e-4;

using Values = Eigen::Array<double, Eigen::Dynamic, 1, Eigen::ColMajor, block_rows>;

/// Σw·e² for each leading part of the basis. With `strained`, the rows are those that were fitted, each error is
/// that of leaving its row out, e/(1 − h), and rows for which that fails are listed instead of summed.
Numbers sum_errors(const LeastSquares& fit, const Rows& rows, std::vector<int>* strained) {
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
        for (int i = 0; i < slice.count; ++i) errors[i] = (rows.has_log_weights ? 1 : y[i]) * std::expm1(-errors[i]);
      }
      sums[j] += (weights * errors.square()).sum();
    }
  });
  for (double& sum : sums) sum = std::ldexp(sum, 2 * fit.root_exponent());
  return sums;
}

}  // namespace

Numbers error_sums(const LeastSquares& fit, const Rows& rows) { return sum_errors(fit, rows, nullptr); }

LeaveOneOut leave_one_out(const LeastSquares& fit, const Sample& sample) {
  LeaveOneOut result;
  result.sums = sum_errors(fit, sample, &result.strained);
  return result;
}

}  // namespace r2lab
