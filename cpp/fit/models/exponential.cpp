// a·e^(bx), and a·x^b, which is the same curve in ln x. Each is fitted directly or as a straight line to ln y.
#include <numbers>

#include "fit/linear/linear_basis.hpp"
#include "fit/model.hpp"
#include "fit/nonlinear/scanned_curve.hpp"
#include "fit/requirements.hpp"

namespace r2lab {
namespace {

/// ln|y| = level + rate·(t − anchor), where t is x in the working units of the axis.
struct Growth {
  Axis axis;
  Range x;
  double level;
  double rate;
  double anchor;
  /// The derivatives of level and rate by the first and second thing that was fitted.
  double level_gain = 1;
  double rate_gain = 1;

  [[nodiscard]] double working(double value) const {
    return axis.logarithmic ? log_ratio(value, axis.centre) : value * axis.scale() - axis.offset();
  }

  /// From the anchor to where y = a: the origin, or for a power without one, x = 1.
  [[nodiscard]] double distance_to(double origin) const {
    return working(axis.logarithmic && origin == 0 ? 1 : origin) - anchor;
  }

  /// 0, unless a or its factor would leave a double's range, as with epoch time for x.
  [[nodiscard]] double natural_origin() const {
    constexpr double largest_log = 708;
    const double distance = distance_to(0);
    const double least = axis.logarithmic && x.min == 0 ? axis.centre : x.min;
    bool fits = std::abs(level + rate * distance) < largest_log;
    for (const double end : {least, x.max}) fits &= rate * (working(end) - anchor - distance) < largest_log;
    return fits ? 0 : least;
  }

  [[nodiscard]] Parameters parameters(std::optional<double> asked) const {
    const double origin = asked && !axis.logarithmic ? *asked : natural_origin();
    const double distance = distance_to(origin);
    return {{exponentiated(coefficient(level + rate * distance, 0, {level_gain, distance * rate_gain})),
             coefficient(rate, -axis.exponent, {0, rate_gain})},
            origin};
  }
};

class LogLine : public LinearBasis {
 public:
  LogLine(const Axis& axis, const Range& x) : LinearBasis({axis}, true), x_(x) { fits_log_y = true; }

  [[nodiscard]] Parameters parameters(const Solution& solution, std::optional<double> origin) const override {
    return Growth{axes_[0], x_, solution.multipliers[0].hi, solution.multipliers[1].hi, 0}.parameters(origin);
  }

 private:
  Range x_;
};

/// The shape is the change in ln y across the data.
class Exponential : public ScannedCurve {
 public:
  Exponential(const Coordinate& coordinate, const Range& x) : ScannedCurve(coordinate, 1, false), x_(x) {}

  void unit_curve(const Values& u, const Shape& shape, Tangents& tangents) const override {
    tangents[0] = exponential_of(shape[0] * (u - peak(shape)));
    tangents[1] = (u - peak(shape)) * tangents[0];
  }

  /// From a fall to a rise, each so steep that it is over by the second point from its end.
  [[nodiscard]] std::vector<Scan> scans(Column landmarks) const override {
    const auto levels = [](double gap) { return static_cast<int>(std::log(8 / std::max(gap, 1e-12))); };
    Scan scan;
    for (int level = levels(landmarks[1]); level >= -1; --level) scan.emplace_back(-std::exp(level), 0);
    for (int level = -1; level <= levels(1 - landmarks[landmarks.size() - 2]); ++level) {
      scan.emplace_back(std::exp(level), 0);
    }
    return {scan};
  }

  [[nodiscard]] Parameters coefficients(const Solution& solution, const Shape& shape,
                                        std::optional<double> origin) const override {
    const auto& [axis, width] = coordinate;
    const double amplitude = solution.multipliers[0].hi;
    const double level = std::log(std::abs(amplitude)) + solution.exponent * std::numbers::ln2;
    Parameters parameters =
        Growth{axis, x_, level, shape[0] / width, peak(shape) * width, 1 / amplitude, 1 / width}.parameters(origin);
    // The gradient keeps its sign, which neither a standard error nor a sensitivity depends on.
    parameters.coefficients[0].value *= std::copysign(1.0, amplitude);
    return parameters;
  }

 private:
  /// The curve is 1 at its higher end, so that it cannot overflow.
  static double peak(const Shape& shape) { return shape[0] > 0 ? 1 : 0; }

  Range x_;
};

Outcome<SharedBasis> log_line(const Sample& sample, const Axis& axis) {
  if (const Check problem = require_positive_y(sample)) return *problem;
  return SharedBasis(std::make_shared<LogLine>(axis, sample.x_ranges[0]));
}

Sample without_zero_x(const Sample& sample) {
  std::vector<int> chosen;
  for (int row = 0; row < sample.count(); ++row) {
    if (sample.x[0][row] != 0) chosen.push_back(row);
  }
  return Sample::select(sample, std::move(chosen));
}

Outcome<SharedBasis> prepare_exponential(const Sample& sample, const ModelOptions& options) {
  if (const Check problem = require_distinct_x(sample, 2)) return *problem;
  const Range& x = sample.x_ranges[0];
  if (options.log_method) return log_line(sample, Axis::linear(sample.x[0], x, true));
  return fit_curve(std::make_shared<Exponential>(Coordinate::linear(x.min, x.max), x), sample);
}

Outcome<SharedBasis> prepare_power(const Sample& sample, const ModelOptions& options) {
  if (const Check problem = require_positive_x(sample, !options.log_method)) return *problem;
  if (const Check problem = require_distinct_x(sample, 2, true)) return *problem;
  if (options.log_method) return log_line(sample, Axis::log(sample.x[0]));
  const auto curve = std::make_shared<Exponential>(Coordinate::log(sample), sample.x_ranges[0]);
  Outcome<SharedBasis> basis = fit_curve(curve, sample);
  // A falling power is infinite at x = 0. When those rows are all that stands in the way, the refusal names them.
  const Check zeros = require_positive_x(sample);
  if (!basis && zeros && fit_curve(curve, without_zero_x(sample))) return *zeros;
  return basis;
}

Form form_exponential(const ModelOptions& /*options*/, int /*predictors*/, bool is_shifted) {
  return {is_shifted ? "a*exp(b*(x - origin))" : "a*exp(b*x)", {"a", "b"}};
}

Form form_power(const ModelOptions& /*options*/, int /*predictors*/, bool is_shifted) {
  return {is_shifted ? "a*(x/origin)^b" : "a*x^b", {"a", "b"}};
}

}  // namespace

extern const ModelKind exponential{
    "exponential", {.has_log_method = true, .can_shift = true}, form_exponential, prepare_exponential};
extern const ModelKind power{"power", {.has_log_method = true}, form_power, prepare_power};

}  // namespace r2lab
