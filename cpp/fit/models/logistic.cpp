#include "fit/model.hpp"
#include "fit/nonlinear/sigmoid.hpp"
#include "fit/requirements.hpp"

namespace r2lab {
namespace {

class Logistic : public Sigmoid {
 public:
  explicit Logistic(const Range& x) : Sigmoid(Coordinate::linear(x.min, x.max), false) {}

  [[nodiscard]] Parameters coefficients(const Solution& solution, const Shape& shape,
                                        std::optional<double> /*origin*/) const override {
    const auto& [axis, width] = coordinate;
    const double midpoint = width * shape[1] / shape[0];
    return {{
        coefficient(solution.multipliers[0].hi, solution.exponent, {1, 0, 0}),
        coefficient(shape[0] / width, -axis.exponent, {0, 1 / width, 0}),
        coefficient(axis.offset() + midpoint, axis.exponent, {0, -midpoint / shape[0], width / shape[0]}),
    }};
  }
};

Outcome<SharedBasis> prepare(const Sample& sample, const ModelOptions& /*options*/) {
  if (const Check problem = require_distinct_x(sample, 3)) return *problem;
  return fit_curve(std::make_shared<Logistic>(sample.x_ranges[0]), sample);
}

Form form(const ModelOptions& /*options*/, int /*predictors*/, bool /*is_shifted*/) {
  return {"a/(1 + exp(-b*(x - c)))", {"a", "b", "c"}};
}

}  // namespace

extern const ModelKind logistic{"logistic", {.levels_off = true}, form, prepare};

}  // namespace r2lab
