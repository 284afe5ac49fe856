// d + (a − d)/(1 + (x/c)^b), with b > 0: a sigmoid in ln x, from a at x = 0 to d.
#include "fit/model.hpp"
#include "fit/nonlinear/sigmoid.hpp"
#include "fit/requirements.hpp"

namespace r2lab {
namespace {

class DoseResponse : public Sigmoid {
 public:
  explicit DoseResponse(const Sample& sample) : Sigmoid(Coordinate::log(sample), true) {}

  [[nodiscard]] Parameters coefficients(const Solution& solution, const Shape& shape,
                                        std::optional<double> /*origin*/) const override {
    const auto& [axis, width] = coordinate;
    const Coefficient floor = linear_coefficient({{1}, {0}, {0}, {0}}, solution, 0);
    const Coefficient ceiling = linear_coefficient({{1}, {1}, {0}, {0}}, solution, 0);
    const bool rises = shape[0] > 0;
    const double midpoint = width * shape[1] / shape[0];
    return {{
        rises ? floor : ceiling,
        coefficient(std::abs(shape[0]) / width, 0, {0, 0, (rises ? 1 : -1) / width, 0}),
        exponentiated(coefficient(axis.offset() + midpoint, 0, {0, 0, -midpoint / shape[0], width / shape[0]})),
        rises ? ceiling : floor,
    }};
  }
};

Outcome<SharedBasis> prepare(const Sample& sample, const ModelOptions& /*options*/) {
  if (const Check problem = require_positive_x(sample, true)) return *problem;
  if (const Check problem = require_distinct_x(sample, 4)) return *problem;
  return fit_curve(std::make_shared<DoseResponse>(sample), sample);
}

Form form(const ModelOptions& /*options*/, int /*predictors*/, bool /*is_shifted*/) {
  return {"d + (a - d)/(1 + (x/c)^b)", {"a", "b", "c", "d"}};
}

}  // namespace

extern const ModelKind dose_response{"dose-response", {.levels_off = true, .suits_log_x = true}, form, prepare};

}  // namespace r2lab
