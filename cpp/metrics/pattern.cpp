// The residuals are fitted on the model's own functions and then on some extra ones, and an F test asks whether the
// extra ones explain more than chance would.
#include "metrics/pattern.hpp"

#include "fit/linear/linear_basis.hpp"
#include "fit/random.hpp"
#include "metrics/distributions.hpp"
#include "metrics/rounding.hpp"
#include "metrics/summary.hpp"

namespace r2lab {
namespace {

using Columns = std::vector<Numbers>;

/// A bend that this many rows do not show is too small to matter.
constexpr int most_rows = 2000;
/// Lack of fit is tested where there are at most this many distinct x, with two rows to each on average.
constexpr int most_levels = 20;
/// Smooths of 1, 2, 4… extra functions are tried, up to this many, while they leave this much freedom.
constexpr int widest_smooth = 16;
constexpr int least_freedom = 2;
/// Where half the distinct x lie in this share of the range at one end, as doses of 1, 10, 100 and 1000 do, the smooths
/// are tried on a scale that spreads them too.
constexpr double crowded_share = 0.2;
/// A function that differs by less than this from a combination of those before it adds nothing.
constexpr double model_resolution = 1e-13;
constexpr double extra_resolution = 1e-7;

/// Every row, or else one at random from each of `most_rows` equal stretches.
std::vector<int> spread_rows(int count) {
  std::vector<int> rows(std::min(count, most_rows));
  Random random(1);
  const auto start = [&](int stretch) { return static_cast<int>(std::int64_t{stretch} * count / count_of(rows)); };
  for (int i = 0; i < count_of(rows); ++i)
    rows[i] = start(i) + static_cast<int>(random.uniform() * (start(i + 1) - start(i)));
  return rows;
}

/// Where rows that share an x always share their y too, they are copies and no new evidence, so one of each is kept.
Sample without_copies(Sample sample) {
  if (sample.x.size() > 1) return sample;
  const Column x = sample.x[0];
  const Numbers levels = sorted_distinct({x.begin(), x.end()});
  std::vector<int> kept(levels.size(), -1);
  for (int row = 0; row < sample.count(); ++row) {
    int& first = kept[std::ranges::lower_bound(levels, x[row]) - levels.begin()];
    if (first < 0) first = row;
    if (sample.y[first] != sample.y[row]) return sample;
  }
  return Sample::select(sample, std::move(kept));
}

/// The model's functions at each row, and then the residuals, in working units.
Columns model_columns(const LeastSquares& fit, const Sample& sample) {
  Columns columns(fit.size() + 1);
  Block block = fit.make_block();
  for_each_slice(sample.count(), [&](Slice slice) {
    fit.load_residuals(sample, slice, block);
    for (int j = 0; j <= fit.size(); ++j) {
      const Column values = Column((j < fit.size() ? block[j] : block.back()).hi).first(slice.count);
      columns[j].insert(columns[j].end(), values.begin(), values.end());
    }
  });
  return columns;
}

/// Σw·step² for the steps to which y was rounded, in the working units of the residuals.
double rounding_sum(const LeastSquares& fit, const Sample& sample) {
  const Numbers steps = rounding_steps(sample.y);
  double sum = 0;
  for (int row = 0; row < sample.count(); ++row) {
    sum += sample.weight(row) * square(steps[row] * (fit.basis->fits_log_y ? 1 / sample.y[row] : fit.response.scale()));
  }
  return sum;
}

Columns indicators(Column x, const Numbers& levels) {
  Columns columns;
  for (const double level : levels) {
    Numbers& column = columns.emplace_back();
    for (const double value : x) column.push_back(value == level ? 1 : 0);
  }
  return columns;
}

/// How far a value lies from the first level towards the last, from 0 to 1.
double share_of(double value, const Numbers& levels) {
  return (value / 2 - levels[0] / 2) / (levels.back() / 2 - levels[0] / 2);
}

/// Chebyshev polynomials, on a scale that is warped to bring the share `middle` to its centre.
Columns polynomials(Column x, const Numbers& levels, double middle, int count) {
  Columns columns(count);
  for (const double value : x) {
    const double left = share_of(value, levels) * (1 - middle);
    const double right = (1 - share_of(value, levels)) * middle;
    const double place = (left - right) / (left + right);
    double before = place;
    double height = 1;
    for (Numbers& column : columns) {
      column.push_back(height);
      before = std::exchange(height, 2 * place * height - before);
    }
  }
  return columns;
}

/// Tests one sample's residuals against sets of extra functions, and keeps the test with the least p.
class BendSearch {
 public:
  BendSearch(const LeastSquares& fit, const Sample& sample)
      : rows_(sample), own_(model_columns(fit, sample)), rounding_(rounding_sum(fit, sample)) {}

  /// Tests all the functions at once, or else the first 1, 2, 4… that add something.
  void test(const Columns& extras, bool all_at_once) {
    const LeastSquares wider = fit_with(extras);
    const int first = count_of(own_) - 1;
    const double total = wider.explained(first, wider.size()) + wider.residual_sum();
    // Rounding moves a value by at most half a step, and has a variance of step²/12.
    if (total <= rounding_ / 4) {
      best_ = {undefined::only_rounding, undefined::only_rounding};
      return;
    }
    std::vector<int> ends;
    int freedom = rows_.count();
    for (int j = 0; j < wider.size(); ++j) {
      if (wider.factor.norms[j].hi == 0) continue;
      if (j < first) --freedom;
      if (j >= first) ends.push_back(j + 1);
    }
    const int most = all_at_once ? count_of(ends) : std::min({count_of(ends), widest_smooth, freedom - least_freedom});
    for (int used = all_at_once ? most : 1; used > 0 && used <= most; used *= 2) {
      const double bend = wider.explained(first, ends[used - 1]);
      const double rest = wider.explained(ends[used - 1], wider.size()) + wider.residual_sum();
      const double variance = std::max(rest / (freedom - used), rounding_ / 12 / rows_.count());
      const double p = f_tail(bend / used / variance, used, freedom - used);
      if (tests_++ == 0 || p < *best_.p_value) best_ = {p, std::max(bend - used * variance, 0.0) / total, all_at_once};
    }
  }

  /// With Šidák's correction for taking the best of several tests.
  [[nodiscard]] Pattern result() const {
    Pattern pattern = best_;
    pattern.p_value = best_.p_value.then(-std::expm1(tests_ * std::log1p(-*best_.p_value)));
    return pattern;
  }

 private:
  [[nodiscard]] LeastSquares fit_with(const Columns& extras) const {
    std::vector<Column> functions(own_.begin(), own_.end() - 1);
    functions.insert(functions.end(), extras.begin(), extras.end());
    const Sample extended({functions, own_.back(), rows_.weights});
    const auto basis = predictor_basis(extended, false);
    for (int j = 0; j < basis->size; ++j)
      basis->resolutions[j] = j + 1 < count_of(own_) ? model_resolution : extra_resolution;
    return {basis, extended};
  }

  Rows rows_;
  Columns own_;
  double rounding_;
  Pattern best_{undefined::too_few_rows, undefined::too_few_rows};
  int tests_ = 0;
};

}  // namespace

Pattern residual_pattern(const Regression& regression) {
  if (const Statistic noise = noise_deviation(regression); !noise) return {noise, noise};
  const LeastSquares& fit = regression.fit;
  const Sample sample = without_copies(Sample::select(regression.sample, spread_rows(regression.sample.count())));
  // With several predictors the bend is sought along the fitted values, as in Ramsey's RESET.
  const bool has_one_x = sample.x.size() == 1;
  const Numbers along = has_one_x ? Numbers(sample.x[0].begin(), sample.x[0].end()) : fit.predict(sample);
  const Numbers levels = sorted_distinct(along);

  BendSearch search(fit, sample);
  if (has_one_x && count_of(levels) <= std::min(most_levels, sample.count() / 2)) {
    search.test(indicators(along, levels), true);
  } else if (levels.size() > 1) {
    // Some of the polynomials may be the model's own.
    const int count = std::min(count_of(levels), widest_smooth + (has_one_x ? fit.size() : 2));
    search.test(polynomials(along, levels, 0.5, count), false);
    const double middle = share_of(levels[levels.size() / 2], levels);
    if (std::min(middle, 1 - middle) < crowded_share) search.test(polynomials(along, levels, middle, count), false);
  }
  return search.result();
}

}  // namespace r2lab
