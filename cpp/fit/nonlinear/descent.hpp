#pragma once

#include "fit/nonlinear/curve.hpp"

namespace r2lab {

/// A sample in the units that a search works in.
struct Points {
  Points() = default;
  Points(const Curve& curve, const Sample& sample);

  Numbers u;
  Numbers y;
  /// Empty without weights.
  Numbers weights;
  /// Σw·y², the scale against which rounding is judged.
  double total = 0;
};

/// A shape, with the best floor and amplitude for it.
struct Trial {
  Shape shape = Shape::Zero();
  double floor = 0;
  double amplitude = 0;
  double sse = infinity;
  /// The Gauss–Newton model of the error: a step s in shape lowers it by 2·descent·s − sᵀ·curvature·s.
  Shape descent = Shape::Zero();
  Eigen::Matrix2d curvature = Eigen::Matrix2d::Identity();
  /// Whether the data tells this shape from its neighbours. It cannot where a fit has run off towards infinity.
  bool identifiable = false;
  bool converged = false;
};

/// Solves for the floor and amplitude at the guess's shape. The guess's own only serve to keep digits.
Trial project(const Curve& curve, const Points& points, const Trial& guess, bool with_slopes);

/// Goes downhill from the start to a minimum, or as far as it can.
Trial descend(const Curve& curve, const Points& points, const Trial& start);

}  // namespace r2lab
