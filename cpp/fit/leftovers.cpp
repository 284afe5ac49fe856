#include "fit/leftovers.hpp"

#include <numeric>

#include "fit/linear/factor.hpp"
#include "fit/linear/linear_basis.hpp"

namespace r2lab {
namespace {

/// The products have 22 digits, so less than this share of a sum of squares cannot be told from nothing.
constexpr double least_share = 1e-19;

}  // namespace

Leftovers::Leftovers(const Sample& sample, bool has_intercept) {
  const auto basis = predictor_basis(sample, has_intercept);
  const Axis response = Axis::linear(sample.y, sample.y_range, has_intercept);
  const auto fill = [&](Slice slice, Block& block) {
    basis->fill(sample, slice, block);
    response.load(slice.of(sample.y), block.back());
  };
  sums_ = gram_of({basis->size + 1, has_intercept, {}, fill}, sample);
  for (int j = 0; j < sums_.size(); ++j) {
    for (int i = 0; i < j; ++i) sums_[i][j] = sums_[j][i];
    floors_.push_back(least_share * sums_[j][j].hi);
  }
  if (!has_intercept) return;
  take(0);
  std::vector<int> predictors(sample.x.size());
  std::iota(predictors.begin(), predictors.end(), 1);
  *this = of(predictors);
}

Leftovers Leftovers::of(const std::vector<int>& predictors) const {
  std::vector<int> kept = predictors;
  kept.push_back(sums_.size() - 1);
  Leftovers part;
  part.sums_ = WideMatrix(count_of(kept), 0);
  for (int j = 0; j < count_of(kept); ++j) {
    for (int i = 0; i < count_of(kept); ++i) part.sums_[j][i] = sums_[kept[j]][kept[i]];
    part.floors_.push_back(floors_[kept[j]]);
  }
  return part;
}

bool Leftovers::take(int predictor) {
  const WideVector pivot(sums_[predictor], sums_[predictor] + sums_.size());
  if (pivot[predictor].hi <= floors_[predictor]) return false;
  for (int j = 0; j < sums_.size(); ++j)
    add_multiple(sums_[j], -pivot[j] / pivot[predictor], pivot.data(), sums_.size());
  return true;
}

}  // namespace r2lab
