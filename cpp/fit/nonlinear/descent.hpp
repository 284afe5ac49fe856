#pragma once

#include "fit/nonlinear/triangle.hpp"

namespace r2lab {

/// A sample in a curve's coordinates.
struct Points {
  Points() = default;
  Points(const Curve& curve, const Sample& sample);
  /// Room for a few weighted points that stand for all these.
  Points(int count, const Points& all)
      : u(count, all.u.cols()), y(count), roots(count), scale(all.scale), total(all.total) {}

  [[nodiscard]] int count() const { return count_of(y); }
  [[nodiscard]] double weight(int row) const { return roots.size() == 0 ? 1 : square(roots[row]); }

  Grid u;
  /// Less a central value, for a curve with a floor.
  Eigen::ArrayXd y;
  /// The square roots of the weights; empty without weights.
  Eigen::ArrayXd roots;
  /// Sums of squares are of y times this.
  double scale = 1;
  /// Σw·y², the scale against which rounding is judged.
  double total = 0;
};

/// A shape, with the best amplitudes for it.
struct Trial {
  Vector shape;
  Vector amplitudes;
  double sse = infinity;
  /// Powers of two that bring each term and slope near 1.
  Vector column_scales;
  bool converged = false;
  /// Whether even tiny steps down the slope failed, as they do at a corner or where the curve's domain ends.
  bool is_stuck = false;
};

/// Solves for the amplitudes at this shape.
Trial project(const Curve& curve, const Points& points, const Vector& shape);

/// The weighted terms, then with `amplitudes` the slopes, and last what is left of y.
Triangle factorize(const Curve& curve, const Points& points, const Vector& shape, const Vector* amplitudes);

/// The terms, the slopes and the residuals at every point, without weights.
Grid columns_of(const Curve& curve, const Points& points, const Trial& trial);

struct Effort {
  int steps = 300;
  /// A step this small, relative to the shape, is the last.
  double tolerance = 1e-11;
};

/// Goes downhill from the start to a minimum, or as far as it can.
Trial descend(const Curve& curve, const Points& points, const Vector& start, Effort effort = {});

/// Whether a trial has less error than another. A minimum wins a tie with a run that was still creeping towards it.
bool is_better(const Trial& trial, const Trial& other);

/// Takes the best few of these rough ends, which may come from fewer points, all the way down, and gives the winner.
Trial polish_best(const Curve& curve, const Points& points, std::vector<Trial> ends);

/// The least share of a slope's length that must be its own, for the data to tell its parameter from the others.
inline constexpr double min_independence = 3e-7;
/// Terms may be closer, since they are solved for by QR and not through their squares.
inline constexpr double min_term_independence = 1e-10;

}  // namespace r2lab
