// The built-in curves. They differ from their typed formulas in two ways: they work in a coordinate that no choice of
// units can push out of range, and they scan their one or two shape parameters instead of drawing them at random.
#pragma once

#include <initializer_list>

#include "fit/nonlinear/curve.hpp"

namespace r2lab {

/// In units of the curve's coordinate. A curve with one shape parameter leaves the other 0.
using Shape = Eigen::Vector2d;

/// One value for each row of a block.
using Values = Eigen::Array<double, Eigen::Dynamic, 1, Eigen::ColMajor, block_rows>;

/// A curve of unit amplitude, then its derivative by each shape parameter.
using Tangents = std::array<Values, 3>;

/// Takes x to a coordinate u that runs from 0 to 1 over the data, so that no search depends on the user's units.
struct Coordinate {
  /// Stands for ln 0. It is finite so that it vanishes when multiplied by 0.
  static constexpr double at_zero = -1e30;

  Axis axis;
  /// The data's extent in the axis's working units.
  double width = 1;

  /// u is 0 at `start` and 1 at `end`.
  static Coordinate linear(double start, double end);
  /// Over the positive values of the sample's x.
  static Coordinate log(const Sample& sample);

  [[nodiscard]] Values of(Column x) const;
};

/// y = amplitude·g(u; shape), plus a floor for some.
class ScannedCurve : public Curve {
 public:
  /// Shapes to try, in order along a line through the space of shapes. A search starts from each dip in the error.
  using Scan = std::vector<Shape>;

  ScannedCurve(const Coordinate& coordinate, int shape_size, bool with_floor);

  virtual void unit_curve(const Values& u, const Shape& shape, Tangents& tangents) const = 0;

  /// `landmarks` are different values of u in order, from 0 to 1, spread as the data is.
  [[nodiscard]] virtual std::vector<Scan> scans(Column landmarks) const = 0;

  /// The solution holds the floor, if any, and the amplitude. Gradients are by those, then by the shape.
  [[nodiscard]] virtual Parameters coefficients(const Solution& solution, const Shape& shape,
                                                std::optional<double> origin) const = 0;

  [[nodiscard]] Grid coordinates(const Rows& rows, Slice slice) const final;
  void evaluate(const Eigen::Ref<const Grid>& u, const Vector& shape, const Vector* amplitudes,
                Eigen::Ref<Grid> columns) const final;
  [[nodiscard]] Trial search(const Points& points) const final;
  [[nodiscard]] Parameters parameters(const Solution& solution, const Vector& shape,
                                      std::optional<double> origin) const final;

  Coordinate coordinate;
};

Coefficient coefficient(double value, int exponent, std::initializer_list<double> gradient);

/// e to the power of a coefficient whose exponent is 0.
Coefficient exponentiated(Coefficient logarithm);

Values exponential_of(Values values);

}  // namespace r2lab
