#include "metrics/distributions.hpp"

#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <cmath>
#include <numbers>

namespace r2lab {
namespace {

namespace policies = boost::math::policies;

// No exceptions, and no long double, which WASM emulates slowly.
using Policy =
    policies::policy<policies::domain_error<policies::ignore_error>, policies::pole_error<policies::ignore_error>,
                     policies::overflow_error<policies::ignore_error>, policies::rounding_error<policies::ignore_error>,
                     policies::evaluation_error<policies::ignore_error>, policies::promote_double<false>>;

}  // namespace

double f_tail(double f, int numerator, int denominator) {
  return cdf(complement(boost::math::fisher_f_distribution<double, Policy>(numerator, denominator), f));
}

// Bisection on the ratio of the bounds. Boost's own inverse would double the size of this file's code.
double f_critical(double tail, int numerator, int denominator) {
  double low = 1e-40;
  double high = 1e40;
  for (int step = 0; step < 60; ++step) {
    const double middle = std::sqrt(low * high);
    (f_tail(middle, numerator, denominator) > tail ? low : high) = middle;
  }
  return high;
}

double t_critical(double confidence, int freedom) { return std::sqrt(f_critical(1 - confidence, 1, freedom)); }

double beta_density(double x, double a, double b) { return boost::math::ibeta_derivative(a, b, x, Policy()); }

double normal_quantile(double probability) {
  return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * probability, Policy());
}

}  // namespace r2lab
