#include "metrics/residuals.hpp"

#include <functional>

#include "metrics/distributions.hpp"
#include "metrics/summary.hpp"

namespace r2lab {
namespace {

/// A leverage this close to 1 is 1: the curve must pass through the point, and its residual is 0/0.
constexpr double leverage_rounding = 1e-12;

/// Calls `visit(row, leverage, standardized residual)` for each fitted row, by its place in the dataset.
void for_each_standardized(const Regression& regression, const std::function<void(int, double, double)>& visit) {
  const Sample& sample = regression.sample;
  const double deviation = *noise_deviation(regression);
  for_each_leverage(regression.fit, sample, [&](int row, double leverage, double residual) {
    if (leverage > 1 - leverage_rounding) {
      visit(sample.source_row(row), 1, missing);
    } else {
      visit(sample.source_row(row), leverage, residual / (deviation * std::sqrt(1 - leverage)));
    }
  });
}

/// The rank of the i-th of `kept` points out of n: a quarter of them from each end, and the rest evenly between.
int thinned_rank(int i, int kept, int n) {
  const int tail = (kept + 3) / 4;
  if (kept == n || i < tail) return i;
  if (i >= kept - tail) return n - (kept - i);
  return tail + static_cast<int>((i - tail + 0.5) * (n - 2 * tail) / (kept - 2 * tail));
}

}  // namespace

Predictions predictions(const Regression& regression) {
  return predictions(regression.fit, regression.dataset->rows());
}

Influence influence(const Regression& regression) {
  const int rows = regression.dataset->rows().count();
  Influence result{Numbers(rows, missing), Numbers(rows, missing)};
  const int parameters = regression.fit.size();
  for_each_standardized(regression, [&](int row, double leverage, double standardized) {
    result.leverage[row] = leverage;
    result.cooks_distance[row] = square(standardized) * leverage / ((1 - leverage) * parameters);
  });
  return result;
}

NormalQuantiles normal_quantiles(const Regression& regression, int limit) {
  struct Residual {
    double value;
    int row;
  };
  std::vector<Residual> residuals;
  residuals.reserve(regression.sample.count());
  for_each_standardized(regression, [&](int row, double /*leverage*/, double standardized) {
    if (std::isfinite(standardized)) residuals.push_back({standardized, row});
  });
  std::ranges::sort(residuals, {}, &Residual::value);
  const int n = count_of(residuals);
  const int kept = std::min(n, limit);
  const double offset = n <= 10 ? 0.375 : 0.5;
  NormalQuantiles result{std::vector<std::uint32_t>(kept), Numbers(kept), Numbers(kept)};
  for (int i = 0; i < kept; ++i) {
    const int rank = thinned_rank(i, kept, n);
    result.rows[i] = residuals[rank].row;
    result.theoretical[i] = normal_quantile((rank + 1 - offset) / (n + 1 - 2 * offset));
    result.sample[i] = residuals[rank].value;
  }
  return result;
}

}  // namespace r2lab
