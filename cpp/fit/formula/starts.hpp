#pragma once

#include "fit/formula/formula_curve.hpp"
#include "fit/random.hpp"

namespace r2lab {

/// Draws shapes that suit the data, to start descents from. The seed is fixed, so a search is repeatable.
class Starts {
 public:
  /// `few` stand for `all` the points. Both must outlive this.
  Starts(const FormulaCurve& curve, const Points& all, const Points& few);

  /// A whole new shape.
  Vector draw();
  /// This shape with one term's parameters, or one or two of any, drawn anew.
  Vector vary(const Vector& shape);
  /// Aims later draws at what this trial leaves unexplained.
  void aim(const Trial& trial);
  /// Whether the shape swings faster than the spacing of x can show.
  [[nodiscard]] bool is_alias(const Vector& shape) const;
  /// From 0 up to `count`.
  int pick(int count) { return static_cast<int>(random_.uniform() * count); }

 private:
  Vector redraw(Vector shape, std::vector<int> places);
  double between(double low, double high);
  double length(int variable);
  Numbers place();
  double frequency(int variable);
  Numbers frequencies();
  void solve(const Effect& effect, Column point, double target, Vector& shape) const;
  void tune(const Effect& effect, double frequency, Vector& shape) const;
  void listen(const Eigen::ArrayXd& y, std::vector<Numbers>& found) const;

  const FormulaCurve& curve_;
  const Points& all_;
  const Points& few_;
  Random random_{1};
  /// For each variable.
  Numbers least_gaps_;
  Numbers highest_frequencies_;
  std::vector<Numbers> data_frequencies_;
  std::vector<Numbers> residual_frequencies_;
  /// How far each of the few points is from the best curve so far.
  Eigen::ArrayXd misses_;
};

}  // namespace r2lab
