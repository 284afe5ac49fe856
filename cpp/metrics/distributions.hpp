#pragma once

namespace r2lab {

/// P(F > f), with these degrees of freedom. The denominator's may be infinite.
double f_tail(double f, int numerator, double denominator);

/// P(χ² > value).
double chi_squared_tail(double value, int freedom);

/// P(F ≤ f) for the noncentral F, where f is given by `unexplained` = 1/(1 + f·numerator/denominator), which is 1 − R².
double noncentral_f_below(double unexplained, int numerator, int denominator, double noncentrality);

/// The t for which P(|T| < t) = confidence. With infinite freedom T is normal.
double t_critical(double confidence, double freedom);

/// The x for which P(X > x) = tail, where X is Beta(a, b).
double beta_critical(double tail, double a, double b);

double beta_density(double x, double a, double b);

double normal_quantile(double probability);

}  // namespace r2lab
