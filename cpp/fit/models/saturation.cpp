// a·x/(b + x), Michaelis–Menten. The pole at x = −b is kept on the near side of the data, where the curve levels off.
#include "fit/model.hpp"
#include "fit/nonlinear/scanned_curve.hpp"
#include "fit/requirements.hpp"

namespace r2lab {
namespace {

/// The shape is the logarithm of the distance from the pole to the data.
class Saturation : public ScannedCurve {
 public:
  explicit Saturation(const Range& x)
      : ScannedCurve(x.max > 0 ? Coordinate::linear(x.min, x.max) : Coordinate::linear(x.max, x.min), 1, false),
        start_(coordinate.axis.offset() / coordinate.width) {}

  void unit_curve(const Values& u, const Shape& shape, Tangents& tangents) const override {
    const double distance = std::exp(shape[0]);
    // Past the pole lies another branch, which was not fitted; it comes out as infinite.
    const Values reciprocal = 1 / (u + distance).max(0.0);
    tangents[0] = (u + start_) * reciprocal;
    tangents[1] = -distance * tangents[0] * reciprocal;
  }

  [[nodiscard]] std::vector<Scan> scans(Column landmarks) const override {
    const int nearest = static_cast<int>(std::log(std::max(landmarks[1], 1e-30))) - 4;
    const int farthest = static_cast<int>(std::log(std::max(start_, 1.0))) + 5;
    Scan scan;
    for (int shape = nearest; shape <= farthest; ++shape) scan.emplace_back(shape, 0);
    return {scan};
  }

  [[nodiscard]] Parameters coefficients(const Solution& solution, const Shape& shape,
                                        std::optional<double> /*origin*/) const override {
    const double distance = std::exp(shape[0]) * coordinate.width;
    return {{
        coefficient(solution.multipliers[0].hi, solution.exponent, {1, 0}),
        coefficient(distance - coordinate.axis.offset(), coordinate.axis.exponent, {0, distance}),
    }};
  }

 private:
  /// Where the data starts: x/width is u + start.
  double start_;
};

Outcome<SharedBasis> prepare(const Sample& sample, const ModelOptions& /*options*/) {
  if (const Check problem = require_distinct_x(sample, 2, true)) return *problem;
  return fit_curve(std::make_shared<Saturation>(sample.x_ranges[0]), sample);
}

Form form(const ModelOptions& /*options*/, int /*predictors*/, bool /*is_shifted*/) {
  return {"a*x/(x + b)", {"a", "b"}};
}

}  // namespace

extern const ModelKind saturation{"saturation", {.levels_off = true}, form, prepare};

}  // namespace r2lab
