#pragma once

#include "fit/nonlinear/curve.hpp"

namespace r2lab {

/// g = 1/(1 + e^−z) with z = slope·u − shift, for the shape (slope, shift). The midpoint is at u = shift/slope.
class Sigmoid : public Curve {
 public:
  Sigmoid(const Coordinate& coordinate, bool has_floor) : Curve(coordinate, 2, has_floor) {}

  void evaluate(const Values& u, const Shape& shape, Tangents& tangents) const override;
  [[nodiscard]] std::vector<Scan> scans(Column landmarks) const override;
};

}  // namespace r2lab
