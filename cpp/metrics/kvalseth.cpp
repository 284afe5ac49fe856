#include "metrics/kvalseth.hpp"

namespace r2lab {
namespace {

struct Distance {
  double value;
  double weight;
};

/// |y − reference(row)| for each row.
template <class Reference>
std::vector<Distance> distances(const Sample& sample, Reference reference) {
  std::vector<Distance> items(sample.count());
  for (int row = 0; row < sample.count(); ++row)
    items[row] = {std::abs(sample.y[row] - reference(row)), sample.weight(row)};
  return items;
}

/// With whole weights, the median of the rows repeated.
double weighted_median(std::vector<Distance> all, const Sample& sample) {
  const double half = sample.total_weight() / 2;
  const double rounding = 1e-12 * half;
  std::span<Distance> items = all;
  double below = 0;
  while (items.size() > 1) {
    const int middle = count_of(items) / 2;
    std::ranges::nth_element(items, items.begin() + middle, {}, &Distance::value);
    double weight = below;
    double largest = 0;
    for (const Distance& item : items.first(middle)) {
      weight += item.weight;
      largest = std::max(largest, item.value);
    }
    if (std::abs(weight - half) <= rounding) return (largest + items[middle].value) / 2;
    if (weight < half) below = weight;
    items = weight < half ? items.subspan(middle) : items.first(middle);
  }
  return items[0].value;
}

/// R² of the linear fit with an intercept, on the scale that was fitted.
Statistic with_intercept(const Regression& regression) {
  const Basis& basis = *regression.fit.basis;
  if (!basis.is_linear || basis.has_offset) return undefined::not_applicable;
  if (basis.has_intercept) return linear_r_squared(regression.fit);
  Model model = regression.model;
  if (!model.definition().traits.has_intercept_option) return undefined::not_applicable;
  model.options.intercept = true;
  const Outcome<LeastSquares> fit = fit_model(model, regression.sample);
  return fit ? linear_r_squared(*fit) : undefined::refit_failed;
}

}  // namespace

Statistics kvalseth(const Regression& regression, const Summary& summary) {
  const Sample& sample = regression.sample_on_y();
  const Numbers fitted = regression.fit.predict(sample);
  const Score score = compare(sample, fitted);
  const double error = weighted_median(distances(sample, [&](int row) { return fitted[row]; }), sample);
  const double spread = weighted_median(distances(sample, [&](int /*row*/) { return summary.mean_y; }), sample);
  const double size_ratio = std::hypot(score.mean_predicted, score.sd_predicted) / std::hypot(score.mean_y, score.sd_y);
  const Statistic& r2 = summary.r2;
  return {
      r2,
      summary.ssr_over_sst,
      r2.then(square(score.sd_predicted / score.sd_y)),
      r2.then(*r2 + *score.bias_loss),
      with_intercept(regression),
      summary.squared_correlation,
      summary.uncentered_r2,
      summary.uncentered_r2.then(square(size_ratio)),
      r2.then(spread == 0 ? Statistic(undefined::zero_median) : 1 - square(error / spread)),
  };
}

}  // namespace r2lab
