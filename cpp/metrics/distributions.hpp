#pragma once

namespace r2lab {

/// P(F > f), with these degrees of freedom.
double f_tail(double f, int numerator, int denominator);

/// The t for which P(|T| < t) = confidence.
double t_critical(double confidence, int freedom);

/// The x for which P(X > x) = tail, where X is Beta(a, b).
double beta_critical(double tail, double a, double b);

double beta_density(double x, double a, double b);

double normal_quantile(double probability);

}  // namespace r2lab
