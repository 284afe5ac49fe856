#pragma once

#include <Eigen/Core>
#include <initializer_list>

#include "fit/linear/basis.hpp"

namespace r2lab {

/// The parameters in which a curve is not linear, in units of its coordinate. A curve with one leaves the other 0.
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

/// y = amplitude·g(u; shape), plus a floor for some. The amplitude and floor are solved for, never searched.
class Curve {
 public:
  /// Shapes to try, in order along a line through the space of shapes. A search starts from each dip in the error.
  using Scan = std::vector<Shape>;

  Curve(const Coordinate& coordinate, int shape_size, bool has_floor)
      : coordinate(coordinate), shape_size(shape_size), has_floor(has_floor) {}
  virtual ~Curve() = default;

  virtual void evaluate(const Values& u, const Shape& shape, Tangents& tangents) const = 0;

  /// `landmarks` are different values of u in order, from 0 to 1, spread as the data is.
  [[nodiscard]] virtual std::vector<Scan> scans(Column landmarks) const = 0;

  /// The solution holds the floor, if any, and the amplitude. Gradients are by those, then by the shape.
  [[nodiscard]] virtual Parameters parameters(const Solution& solution, const Shape& shape,
                                              std::optional<double> origin) const = 0;

  Coordinate coordinate;
  int shape_size;
  bool has_floor;
};

Coefficient coefficient(double value, int exponent, std::initializer_list<double> gradient);

/// e to the power of a coefficient whose exponent is 0.
Coefficient exponentiated(Coefficient logarithm);

/// e^x to about one unit in the last place; 0 below −708. Eigen's own needs SSE2 conversions that WASM lacks, and
/// runs there at a third of this speed.
Values exponential_of(const Values& values);

/// Finds the least-squares curve with no starting guess, and gives its tangent plane as a basis.
Outcome<SharedBasis> fit_curve(std::shared_ptr<const Curve> curve, const Sample& sample);

}  // namespace r2lab
