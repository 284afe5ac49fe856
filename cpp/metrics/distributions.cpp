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

namespace r2lab {

namespace math = boost::math;

double f_tail(double f, int numerator, int denominator) {
  return cdf(complement(math::fisher_f(numerator, denominator), f));
}

double t_critical(double confidence, int freedom) {
  return quantile(complement(math::students_t(freedom), (1 - confidence) / 2));
}

double beta_critical(double tail, double a, double b) {
  return quantile(complement(math::beta_distribution<>(a, b), tail));
}

double beta_density(double x, double a, double b) { return pdf(math::beta_distribution<>(a, b), x); }

double normal_quantile(double probability) { return quantile(math::normal(), probability); }

}  // namespace r2lab
