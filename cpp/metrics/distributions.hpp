// Student's t and the beta distribution of R² are both F distributions in disguise, so F serves for all three.
#pragma once

namespace r2lab {

/// P(F > f), with these degrees of freedom.
double f_tail(double f, int numerator, int denominator);

/// The f for which P(F > f) = tail.
double f_critical(double tail, int numerator, int denominator);

/// The t for which P(|T| < t) = confidence.
double t_critical(double confidence, int freedom);

double beta_density(double x, double a, double b);

double normal_quantile(double probability);

}  // namespace r2lab
