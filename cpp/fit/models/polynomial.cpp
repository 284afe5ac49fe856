// b₀ + b₁x + b₂x² + …, fitted in Newton's form 1, (x − x₀), (x − x₀)(x − x₁), … Its nodes are data points in Leja
// order (Reichel 1990), which keeps the basis well conditioned however x is shifted, skewed or clustered.
#include "fit/model.hpp"
#include "fit/requirements.hpp"

namespace r2lab {
namespace {

/// The x values among which nodes are picked: the ends, a spread of rows, and enough that differ.
Numbers node_candidates(const Sample& sample, int degree) {
  constexpr int spread = 64;
  const Column x = sample.x[0];
  Numbers candidates = distinct_values(x, degree + 1);
  candidates.insert(candidates.end(), {sample.x_ranges[0].min, sample.x_ranges[0].max});
  for (int row = 0; row < sample.count(); row += sample.count() / spread + 1) candidates.push_back(x[row]);
  return candidates;
}

/// The factors (x − node), each scaled to keep the running product near 1. The next node is where it is largest.
std::vector<Axis> leja_factors(const Sample& sample, int degree, bool intercept) {
  const Axis first = Axis::linear(sample.x[0], sample.x_ranges[0], intercept);
  if (degree == 1) return {first};
  const Numbers candidates = node_candidates(sample, degree);
  const double scale = first.scale();
  Numbers products(candidates.size(), 1);
  std::vector<Axis> factors(degree);
  double node = first.centre;
  double rescale = 1;
  for (Axis& factor : factors) {
    int largest = 0;
    for (int i = 0; i < count_of(candidates); ++i) {
      products[i] *= std::abs(candidates[i] * scale - node * scale) * rescale;
      if (products[i] > products[largest]) largest = i;
    }
    factor = {.centre = node, .exponent = std::clamp(first.exponent + exponent_of(products[largest]), -1020, 1020)};
    rescale = std::ldexp(1.0, first.exponent - factor.exponent);
    node = candidates[largest];
  }
  return factors;
}

Problem with_max_degree(Problem problem, int max_degree) {
  problem.details.push_back({"maxDegree", max_degree});
  return problem;
}

class PolynomialBasis : public Basis {
 public:
  PolynomialBasis(const Sample& sample, int degree, bool intercept)
      : Basis(degree + (intercept ? 1 : 0), intercept),
        factors_(leja_factors(sample, degree, intercept)),
        x_exponent_(exponent_of(sample.x_ranges[0].magnitude())) {
    starts_with_line = intercept;
  }

  void fill(const Rows& rows, Slice slice, Block& block) const override {
    const int first = has_intercept ? 1 : 0;
    if (has_intercept) block[0].fill(1, slice.count);
    for (int j = first; j < size; ++j) {
      factors_[j - first].load(slice.of(rows.x[0]), block[j]);
      if (j > first) block[j].multiply(block[j - 1], slice.count);
    }
  }

  /// Expands each function in powers of u = (x − origin)·2^−x_exponent. Without an intercept the first factor is x
  /// itself, and it stays outside.
  [[nodiscard]] Parameters parameters(const Solution& solution, std::optional<double> origin) const override {
    const double scale = std::ldexp(1.0, -x_exponent_);
    const int outside = has_intercept ? 0 : 1;
    WideMatrix powers(size, 0);
    powers[0][0] = {1};
    for (int j = 1; j < size; ++j) {
      const Axis& factor = factors_[j - 1 + outside];
      const Wide slope{std::ldexp(1.0, x_exponent_ - factor.exponent)};
      const Wide constant = exact_sum(origin.value_or(0) * scale, -factor.centre * scale) * slope;
      add_multiple(powers[j], constant, powers[j - 1], j);
      add_multiple(powers[j] + 1, slope, powers[j - 1], j);
    }
    Parameters parameters{.coefficients = std::vector<Coefficient>(size), .origin = origin.value_or(0)};
    for (int power = 0; power < size; ++power) {
      WideVector gradient(size);
      for (int j = power; j < size; ++j) gradient[j] = powers[j][power];
      const int exponent = -power * x_exponent_ - outside * factors_[0].exponent;
      parameters.coefficients[power] = linear_coefficient(std::move(gradient), solution, exponent);
    }
    return parameters;
  }

  /// Reached only when weights or spacing are so uneven that some x values count for nothing.
  [[nodiscard]] Problem dependence(int function, const Sample& /*sample*/) const override {
    return with_max_degree(too_few_distinct_x(function, size), function - (has_intercept ? 1 : 0));
  }

  [[nodiscard]] SharedBasis refit(const Sample& sample) const override {
    return std::make_shared<PolynomialBasis>(sample, count_of(factors_), has_intercept);
  }

 private:
  std::vector<Axis> factors_;
  int x_exponent_;
};

Outcome<SharedBasis> prepare(const Sample& sample, const ModelOptions& options) {
  const int first = options.intercept ? 1 : 0;
  const int size = first + options.degree;
  if (const Check problem = require_distinct_x(sample, size, !options.intercept)) {
    if (sample.count() == 0) return *problem;
    return with_max_degree(*problem, count_distinct_x(sample, size, !options.intercept) - first);
  }
  return SharedBasis(std::make_shared<PolynomialBasis>(sample, options.degree, options.intercept));
}

/// From the highest power down. Without an intercept, one factor of each term is x itself, whatever the origin.
Form form(const ModelOptions& options, int /*predictors*/, bool is_shifted) {
  const int outside = is_shifted && !options.intercept ? 1 : 0;
  Form form;
  for (int power = options.intercept ? 0 : 1; power <= options.degree; ++power) {
    std::string term = form.names.emplace_back('b' + std::to_string(power));
    if (outside > 0) term += "*x";
    if (power > outside) term += (is_shifted ? "*(x - origin)^" : "*x^") + std::to_string(power - outside);
    form.formula.insert(0, form.formula.empty() ? term : term + " + ");
  }
  return form;
}

}  // namespace

extern const ModelKind polynomial{
    "polynomial",
    {.has_degree = true, .has_intercept_option = true, .is_linear = true, .can_shift = true},
    form,
    prepare};

}  // namespace r2lab
