#include "metrics/distributions.hpp"

// No exceptions, and no long double, which WASM emulates slowly. These set Boost's default policy, because its root
// finders ignore any other.
#define BOOST_MATH_DOMAIN_ERROR_POLICY ignore_error
#define BOOST_MATH_POLE_ERROR_POLICY ignore_error
#define BOOST_MATH_OVERFLOW_ERROR_POLICY ignore_error
#define BOOST_MATH_ROUNDING_ERROR_POLICY ignore_error
#define BOOST_MATH_EVALUATION_ERROR_POLICY ignore_error
#define BOOST_MATH_PROMOTE_DOUBLE_POLICY false

#include <boost/math/distributions/beta.hpp>
#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/gamma.hpp>

namespace r2lab {

namespace math = boost::math;

double f_tail(double f, int numerator, double denominator) {
  if (std::isinf(denominator)) return chi_squared_tail(f * numerator, numerator);
  return cdf(complement(math::fisher_f(numerator, denominator), f));
}

double chi_squared_tail(double value, int freedom) {
  return std::isinf(value) ? 0 : math::gamma_q(freedom / 2.0, value / 2);
}

// A mixture of beta distributions with Poisson weights. Boost sums every term, which takes millions for a close fit.
// The terms form a smooth bell, so two to each of its standard deviations give the same sum.
double noncentral_f_below(double unexplained, int numerator, int denominator, double noncentrality) {
  const auto below = [&](double count) {
    return math::ibetac(denominator / 2.0, numerator / 2.0 + count, unexplained);
  };
  const double mean = noncentrality / 2;
  // Past this, the bell is too narrow beside its mean to matter.
  constexpr double largest_mean = 1e12;
  if (mean == 0 || mean > largest_mean) return below(mean);
  const double stride = std::max(1.0, std::floor(std::sqrt(mean) / 2));
  double sum = 0;
  double total_weight = 0;
  for (int step = -36; step <= 36; ++step) {
    const double count = std::floor(mean) + step * stride;
    const double weight = count < 0 ? 0 : stride * math::gamma_p_derivative(count + 1, mean);
    if (weight < 1e-16) continue;
    sum += weight * below(count);
    total_weight += weight;
  }
  return sum / total_weight;
}

double t_critical(double confidence, double freedom) {
  if (std::isinf(freedom)) return -normal_quantile((1 - confidence) / 2);
  return quantile(complement(math::students_t(freedom), (1 - confidence) / 2));
}

double beta_critical(double tail, double a, double b) {
  return quantile(complement(math::beta_distribution<>(a, b), tail));
}

double beta_density(double x, double a, double b) { return pdf(math::beta_distribution<>(a, b), x); }

double normal_quantile(double probability) { return quantile(math::normal(), probability); }

}  // namespace r2lab
