#pragma once

#include "fit/nonlinear/scanned_curve.hpp"

namespace r2lab {

/// g = 1/(1 + e^−z) with z = slope·u − shift, for the shape (slope, shift). The midpoint is at u = shift/slope.
class Sigmoid : public ScannedCurve {
 public:
  Sigmoid(const Coordinate& coordinate, bool has_floor) : ScannedCurve(coordinate, 2, has_floor) {}

  void unit_curve(const Values& u, const Shape& shape, Tangents& tangents) const override;
  [[nodiscard]] std::vector<Scan> scans(Column landmarks) const override;
};

}  // namespace r2lab
