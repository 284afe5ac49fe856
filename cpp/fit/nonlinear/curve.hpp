#pragma once

#include <Eigen/Core>

#include "fit/linear/basis.hpp"

namespace r2lab {

using Vector = Eigen::VectorXd;
/// A row for each point.
using Grid = Eigen::ArrayXXd;

struct Points;
struct Trial;

/// y = offset(u; shape) + Σ amplitude·term(u; shape). The amplitudes are solved for, and only the shape is searched.
class Curve {
 public:
  virtual ~Curve() = default;

  /// The curve's own variables u at these rows.
  [[nodiscard]] virtual Grid coordinates(const Rows& rows, Slice slice) const = 0;

  /// Writes the terms, then with `amplitudes` the curve's slope by each shape parameter, and last the offset.
  virtual void evaluate(const Eigen::Ref<const Grid>& u, const Vector& shape, const Vector* amplitudes,
                        Eigen::Ref<Grid> columns) const = 0;

  /// The lowest error that can be found. If that lies at infinity, the trial has not converged.
  [[nodiscard]] virtual Trial search(const Points& points) const = 0;

  /// The solution holds the amplitudes. Gradients are by those, then by the shape.
  [[nodiscard]] virtual Parameters parameters(const Solution& solution, const Vector& shape,
                                              std::optional<double> origin) const = 0;

  [[nodiscard]] int shape_size() const { return count_of(typical); }

  int term_count = 0;
  /// Whether the first term is the constant 1.
  bool has_floor = false;
  bool has_offset = false;
  /// A usual size for each shape parameter.
  Vector typical;
};

/// Finds the least-squares curve with no starting guess, and gives its tangent plane as a basis.
Outcome<SharedBasis> fit_curve(std::shared_ptr<const Curve> curve, const Sample& sample);

}  // namespace r2lab
