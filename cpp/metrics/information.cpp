#include "metrics/information.hpp"

#include <numbers>

#include "metrics/summary.hpp"

namespace r2lab {
namespace {

/// Multiplies for as long as the product fits a double, since a logarithm for each row would outlast the fit.
double sum_of_logs(Column values) {
  double sum = 0;
  double product = 1;
  for (const double value : values) {
    const double next = product * value;
    const bool fits = next > 1e-300 && next < 1e300;
    if (!fits) sum += std::log(product);
    product = fits ? next : value;
  }
  return sum + std::log(product);
}

/// −2 ln L for normal errors, as R's `logLik`. The Jacobian term of the log method makes it comparable with others'.
Statistic deviance(const Regression& regression) {
  const Sample& sample = regression.sample;
  const double n = sample.count();
  double sum = n * (std::log(2 * std::numbers::pi / n) + std::log(regression.fit.residual_sum()) + 1);
  sum -= sum_of_logs(sample.weights);
  if (regression.fit.basis->fits_log_y) sum += 2 * sum_of_logs(sample.y);
  return noise_deviation(regression).then(sum);
}

}  // namespace

InformationCriteria information_criteria(const Regression& regression) {
  const double n = regression.sample.count();
  const double parameters = regression.fit.size() + 1;
  const Statistic misfit = deviance(regression);
  const Statistic aic = misfit.then(*misfit + 2 * parameters);
  const double spare = n - parameters - 1;
  return {
      .aic = aic,
      .aicc =
          aic.then(spare > 0 ? Statistic(*aic + 2 * parameters * (parameters + 1) / spare) : undefined::too_few_rows),
      .bic = misfit.then(*misfit + std::log(n) * parameters),
  };
}

}  // namespace r2lab
