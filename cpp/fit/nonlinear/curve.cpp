#include "fit/nonlinear/curve.hpp"

#include <bit>
#include <numbers>

#include "fit/nonlinear/search.hpp"

namespace r2lab {
namespace {

const Problem no_convergence{"no_convergence"};

/// The floor, the curve and its derivatives at the solution. A linear fit on these is one last Gauss–Newton step,
/// and gives the standard errors, leverages and bands just as it does for a linear model.
class TangentBasis : public Basis {
 public:
  TangentBasis(std::shared_ptr<const Curve> curve, const Trial& solution)
      : Basis((curve->has_floor ? 2 : 1) + curve->shape_size, curve->has_floor),
        curve_(std::move(curve)),
        shape_(solution.shape) {
    is_linear = false;
  }

  void fill(const Rows& rows, Slice slice, Block& block) const override {
    Tangents tangents;
    curve_->evaluate(curve_->coordinate.of(slice.of(rows.x[0])), shape_, tangents);
    for (int j = 0; j < size; ++j) {
      block[j].fill(1, slice.count);
      if (j >= amplitude_index()) std::copy_n(tangents[j - amplitude_index()].data(), slice.count, block[j].hi.data());
    }
  }

  /// A derivative's multiplier is the amplitude times the change in its shape parameter.
  [[nodiscard]] Parameters parameters(const Solution& solution, std::optional<double> origin) const override {
    const int first = amplitude_index() + 1;
    const Wide amplitude = solution.multipliers[amplitude_index()];
    Shape shape = shape_;
    for (int j = first; j < size; ++j) shape[j - first] += solution.multipliers[j].hi / amplitude.hi;
    Parameters parameters = curve_->parameters(solution, shape, origin);
    for (Coefficient& coefficient : parameters.coefficients) {
      for (int j = first; j < size; ++j) coefficient.gradient[j] = coefficient.gradient[j] / amplitude;
    }
    return parameters;
  }

  [[nodiscard]] Problem dependence(int /*function*/, const Sample& /*sample*/) const override { return no_convergence; }

  [[nodiscard]] SharedBasis refit(const Sample& sample) const override {
    const Points points(*curve_, sample);
    Trial end = descend(*curve_, points, {.shape = shape_});
    if (!end.converged) end = search(*curve_, points);
    return end.converged ? std::make_shared<TangentBasis>(curve_, end) : nullptr;
  }

 private:
  [[nodiscard]] int amplitude_index() const { return has_intercept ? 1 : 0; }

  std::shared_ptr<const Curve> curve_;
  Shape shape_;
};

}  // namespace

Coordinate Coordinate::linear(double start, double end) {
  const Axis axis{.centre = start, .exponent = exponent_of(std::max(std::abs(start), std::abs(end)))};
  return {axis, end * axis.scale() - start * axis.scale()};
}

Coordinate Coordinate::log(const Sample& sample) {
  const double largest = sample.x_ranges[0].max;
  double least = largest;
  for (const double x : sample.x[0]) least = x > 0 && x < least ? x : least;
  return {{.centre = least, .logarithmic = true}, log_ratio(largest, least)};
}

Values Coordinate::of(Column x) const {
  BlockColumn working;
  axis.load(x, working);
  Values u = Values::Map(working.hi.data(), count_of(x)) / width;
  if (axis.logarithmic) std::replace(u.begin(), u.end(), -infinity, at_zero);
  return u;
}

Coefficient coefficient(double value, int exponent, std::initializer_list<double> gradient) {
  Coefficient result{value, exponent, {}};
  for (const double slope : gradient) result.gradient.push_back({slope});
  return result;
}

Coefficient exponentiated(Coefficient logarithm) {
  const double value = std::exp(logarithm.value);
  Coefficient result = std::move(logarithm);
  result.value = std::isnormal(value) ? std::frexp(value, &result.exponent) : missing;
  for (Wide& slope : result.gradient) slope = slope * Wide{result.value};
  return result;
}

// e^x = 2^k·e^r with |r| ≤ ½ ln 2 (Cody and Waite 1980), in steps that all compile to SIMD.
Values exponential_of(const Values& values) {
  constexpr double ln2_high = 0x1.62e42fee00000p-1;
  constexpr double ln2_low = 0x1.a39ef35793c76p-33;
  // Adding this rounds to a whole number, and leaves it in the last bits with a double's exponent bias.
  constexpr double rounder = 0x1.8p52 + 1023;
  constexpr auto taylor = [] {
    std::array<double, 14> terms{1};
    for (int i = 1; i < 14; ++i) terms[i] = terms[i - 1] / i;
    return terms;
  }();
  Values results(values.size());
  for (Eigen::Index i = 0; i < values.size(); ++i) {
    const double x = std::min(std::max(values[i], -709.0), 710.0);
    const double rounded = x * std::numbers::log2e + rounder;
    const double k = rounded - rounder;
    const double r = (x - k * ln2_high) - k * ln2_low;
    const double r2 = r * r;
    const double r4 = r2 * r2;
    const auto four_terms = [&](int j) {
      return taylor[j] + taylor[j + 1] * r + (taylor[j + 2] + taylor[j + 3] * r) * r2;
    };
    const double series = 1 + (r + r2 * (four_terms(2) + r4 * (four_terms(6) + r4 * four_terms(10))));
    results[i] = series * std::bit_cast<double>(std::bit_cast<std::uint64_t>(rounded) << 52);
  }
  return results;
}

Outcome<SharedBasis> fit_curve(std::shared_ptr<const Curve> curve, const Sample& sample) {
  const Trial best = search(*curve, Points(*curve, sample));
  if (!best.converged) return no_convergence;
  return SharedBasis(std::make_shared<TangentBasis>(std::move(curve), best));
}

}  // namespace r2lab
