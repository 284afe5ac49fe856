#include "metrics/summary.hpp"

#include "metrics/distributions.hpp"
#include "metrics/information.hpp"

namespace r2lab {
namespace {

Variation variation_of(const Regression& regression) {
  const LeastSquares& fit = regression.fit;
  const Sample& sample = regression.sample_on_y();
  Variation variation;
  if (regression.is_ordinary()) {
    variation.n = sample.count();
    variation.mean_y = fit.mean();
    variation.ssr = fit.explained(1, fit.size());
    variation.sse = fit.residual_sum();
    variation.sst = variation.ssr + variation.sse;
    variation.r2 = linear_r_squared(fit);
    variation.squared_correlation = *variation.r2 == 0 ? undefined::constant_predictions : variation.r2;
  } else {
    variation = compare(sample, fit.predict(sample));
    // The fit's own sum is free of the rounding of the fitted values.
    if (!fit.basis->fits_log_y) variation.sse = fit.residual_sum();
    variation.r2 = r_squared(variation.sse, variation.sst);
    if (std::abs(*variation.r2) < 0.05 && !fit.basis->fits_log_y) {
      // The two sums nearly cancel, so they are subtracted before they are rounded.
      variation.r2 = fit.gain_over(fit_mean(sample));
    }
  }
  variation.rmse = std::sqrt(variation.sse) / std::sqrt(sample.total_weight());
  complete(variation, sample, fit.leaves_only_rounding(regression.sample));
  variation.notes = regression.notes;
  return variation;
}

/// 1 − SSE/Σy², in roots because Σy² may overflow.
Statistic uncentered_r_squared(const Variation& variation, const Regression& regression) {
  const LeastSquares& fit = regression.fit;
  const double root_total =
      std::hypot(std::sqrt(variation.sst), variation.mean_y * std::sqrt(regression.sample_on_y().total_weight()));
  if (root_total == 0) return undefined::constant_y;
  const double unexplained = square(std::sqrt(variation.sse) / root_total);
  if (unexplained < 0.5 || fit.basis->fits_log_y || fit.basis->has_offset) return 1 - unexplained;
  // Near 0 the subtraction would lose digits. The residuals are orthogonal to ŷ, so the share is Σŷ²/Σy².
  if (!fit.basis->has_intercept) return square(std::sqrt(fit.explained(0, fit.size())) / root_total);
  return (fit.explained(1, fit.size()) + square(variation.mean_y) * regression.sample.total_weight()) /
         square(root_total);
}

Statistic pearson_r(const Summary& summary, const Regression& regression) {
  const Sample& sample = regression.sample_on_y();
  if (sample.x.size() != 1) return undefined::not_applicable;
  if (!summary.r2 || sample.x_ranges[0].is_constant()) return summary.r2.then(undefined::constant_x);
  if (!regression.fit.basis->starts_with_line) return compare(sample, sample.x[0]).correlation;
  // The fit already holds the straight line, which spares a pass over the rows.
  return (regression.fit.rises() ? 1 : -1) * std::sqrt(regression.fit.explained(1, 2) / summary.sst);
}

/// The standard errors come from the error bars alone, and χ² says whether the scatter agrees with them.
void take_at_face_value(const Regression& regression, const Parameters& parameters, Summary& summary) {
  summary.scatter_standard_errors = summary.standard_errors;
  for (int j = 0; j < count_of(parameters.coefficients); ++j) {
    const Coefficient& coefficient = parameters.coefficients[j];
    if (!coefficient.is_fixed()) summary.standard_errors[j] = regression.fit.face_value_error(coefficient);
  }
  const double sum = regression.fit.residual_sum();
  const int freedom = regression.residual_freedom();
  summary.chi_squared = sum;
  summary.reduced_chi_squared = residual_deviation(regression).then(sum / freedom);
  summary.chi_squared_p_value = freedom > 0 ? chi_squared_tail(sum, freedom) : summary.reduced_chi_squared;
}

}  // namespace

Statistic linear_r_squared(const LeastSquares& fit) {
  // SSR/SST rather than 1 − SSE/SST, which would lose the digits of a tiny R².
  const double ssr = fit.explained(1, fit.size());
  const double sst = ssr + fit.residual_sum();
  return sst == 0 ? Statistic(undefined::constant_y) : ssr / sst;
}

Statistic adjusted_r_squared(const Statistic& r2, int n, int parameters) {
  if (n <= parameters) return r2.then(undefined::no_residual_freedom);
  return r2.then(*r2 - (1 - *r2) * (parameters - 1) / (n - parameters));
}

Statistic residual_deviation(const Regression& regression) {
  const int freedom = regression.residual_freedom();
  return freedom == 0 ? Statistic(undefined::no_residual_freedom) : regression.fit.deviation(freedom);
}

Statistic noise_deviation(const Regression& regression) {
  const Statistic deviation = residual_deviation(regression);
  return deviation && regression.fit.leaves_only_rounding(regression.sample) ? undefined::perfect_fit : deviation;
}

ErrorScale error_scale(const Regression& regression) {
  if (regression.has_error_bars()) return {1.0, 1.0, infinity};
  return {residual_deviation(regression), noise_deviation(regression),
          static_cast<double>(regression.residual_freedom())};
}

Outcome<Summary> summarize(const Regression& regression) {
  const LeastSquares& fit = regression.fit;
  Summary summary;
  static_cast<Variation&>(summary) = variation_of(regression);
  const double fitted_total = fit.explained(fit.basis->has_intercept ? 1 : 0, fit.size()) + fit.residual_sum();
  if (!is_in_range(summary, regression.sample_on_y()) || !std::isfinite(fitted_total)) return Problem{"out_of_range"};

  const Parameters parameters = fit.basis->parameters(fit.solution(), std::nullopt);
  const Statistic deviation = residual_deviation(regression);
  summary.is_ordinary = regression.is_ordinary();
  summary.k = fit.size();
  summary.names = regression.model.form(count_of(regression.sample.x)).names;
  summary.origin = parameters.origin;
  for (const Coefficient& coefficient : parameters.coefficients) {
    summary.coefficients.push_back(value_of(coefficient));
    if (std::isnan(summary.coefficients.back())) return Problem{"out_of_range"};
    summary.standard_errors.push_back(
        coefficient.is_fixed() ? undefined::fixed
                               : deviation.then(fit.standard_error(coefficient, regression.residual_freedom())));
  }
  summary.pearson_r = pearson_r(summary, regression);
  summary.adjusted_r2 = adjusted_r_squared(summary.r2, summary.n, fit.size());
  summary.uncentered_r2 = uncentered_r_squared(summary, regression);
  if (fit.basis->fits_log_y) summary.log_scale_r2 = linear_r_squared(fit);
  summary.residual_standard_error = deviation.then(std::sqrt(summary.sse / regression.residual_freedom()));
  summary.aicc = information_criteria(regression).aicc;
  if (regression.has_error_bars()) take_at_face_value(regression, parameters, summary);
  return summary;
}

}  // namespace r2lab
