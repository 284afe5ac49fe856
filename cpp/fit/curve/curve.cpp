#include "fit/curve/curve.hpp"

#include "fit/curve/search.hpp"

namespace r2lab {
namespace {

constexpr Problem no_convergence{"no_convergence"};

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
    const Trial end = descend(*curve_, Points(*curve_, sample), {.shape = shape_});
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

Values exponential_of(const Values& values) { return values.exp(); }

Outcome<SharedBasis> fit_curve(std::shared_ptr<const Curve> curve, const Sample& sample) {
  const Trial best = search(*curve, Points(*curve, sample));
  if (!best.converged) return no_convergence;
  return SharedBasis(std::make_shared<TangentBasis>(std::move(curve), best));
}

}  // namespace r2lab
