#include "metrics/inference.hpp"

#include "metrics/distributions.hpp"
#include "metrics/information.hpp"

namespace r2lab {
namespace {

void test_coefficients(const Regression& regression, const Summary& summary, double confidence, Inference& inference) {
  const auto [deviation, noise, freedom] = error_scale(regression);
  const double critical = freedom > 0 ? t_critical(confidence, freedom) : missing;
  for (int j = 0; j < count_of(summary.coefficients); ++j) {
    const double value = summary.coefficients[j];
    const Statistic& error = summary.standard_errors[j];
    // The log method estimates ln a, whose standard error is a's over a. It is ln a that is tested, as in R, and its
    // interval is transformed back.
    const bool from_log = regression.fit.basis->fits_log_y && j == 0;
    const Statistic t = error.then(noise.then(value / *error * (from_log ? std::log(value) : 1)));
    inference.t_values.push_back(t);
    inference.p_values.push_back(t ? f_tail(square(*t), 1, freedom) : t);
    const auto bound = [&](double margin) { return from_log ? value * std::exp(margin / value) : value + margin; };
    inference.lower_bounds.push_back(error.then(bound(-critical * *error)));
    inference.upper_bounds.push_back(error.then(bound(critical * *error)));
  }
}

AnovaRow anova_row(double sum, int freedom) {
  return {sum, freedom, freedom == 0 ? Statistic(undefined::no_residual_freedom) : sum / freedom};
}

void analyse_variance(const Regression& regression, Inference& inference) {
  const LeastSquares& fit = regression.fit;
  const int first = fit.basis->has_intercept ? 1 : 0;
  const int terms = fit.size() - first;
  const int freedom = regression.residual_freedom();
  const double explained = fit.explained(first, fit.size());
  const double residual = fit.residual_sum();
  inference.anova = {anova_row(explained, terms), anova_row(residual, freedom),
                     anova_row(explained + residual, terms + freedom), first == 0};
  const Statistic f = noise_deviation(regression).then(explained / residual * freedom / terms);
  inference.f_statistic = f;
  inference.f_p_value = f ? f_tail(*f, terms, freedom) : f;
}

/// VIF is a coefficient's variance over what it would be were its predictor alone; uncentered through the origin.
void describe_predictors(const Regression& regression, const Summary& summary, Inference& inference) {
  const LeastSquares& fit = regression.fit;
  const Sample& sample = regression.sample;
  const int first = fit.basis->has_intercept ? 1 : 0;
  const Parameters parameters = fit.basis->parameters(fit.solution(), std::nullopt);
  Statistics& standardized = inference.standardized_coefficients.emplace();
  Statistics& vif = inference.vif.emplace();
  for (int j = first; j < fit.size(); ++j) {
    const Score x = compare(sample, sample.x[j - first]);
    standardized.push_back(summary.r2.then(summary.coefficients[j] * x.sd_predicted / x.sd_y));
    const double spread = first == 1 ? x.sd_predicted : std::hypot(x.sd_predicted, x.mean_predicted);
    vif.push_back(fit.variance_inflation(parameters.coefficients[j], spread, sample));
  }
}

/// Beta(terms/2, freedom/2), drawn where it has all but a ten-thousandth of its mass.
Chance chance_r_squared(int terms, int freedom) {
  constexpr int points = 200;
  const auto exceeded_with = [&](double tail) { return beta_critical(tail, terms / 2.0, freedom / 2.0); };
  Chance chance{static_cast<double>(terms) / (terms + freedom), exceeded_with(0.05), Numbers(points), Numbers(points)};
  const double end = exceeded_with(1e-4);
  for (int i = 0; i < points; ++i) {
    chance.r2[i] = end * (i + 0.5) / points;  // Midpoints, since the density may be infinite at 0 and 1.
    chance.density[i] = beta_density(chance.r2[i], terms / 2.0, freedom / 2.0);
  }
  return chance;
}

}  // namespace

Inference infer(const Regression& regression, const Summary& summary, double confidence) {
  const int k = regression.fit.size();
  const int freedom = regression.residual_freedom();
  Inference inference;
  test_coefficients(regression, summary, confidence, inference);
  const Basis& basis = *regression.fit.basis;
  const int terms = k - (basis.has_intercept ? 1 : 0);
  if (basis.is_linear && !basis.has_offset && terms > 0) analyse_variance(regression, inference);
  const InformationCriteria criteria = information_criteria(regression);
  inference.aic = criteria.aic;
  inference.bic = criteria.bic;
  if (regression.model.definition().traits.has_slope_per_predictor) describe_predictors(regression, summary, inference);
  if (regression.is_ordinary() && freedom > 0 && terms > 0) inference.chance = chance_r_squared(k - 1, freedom);
  return inference;
}

}  // namespace r2lab
