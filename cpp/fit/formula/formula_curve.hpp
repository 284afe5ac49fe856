#pragma once

#include "expression/evaluate.hpp"
#include "fit/formula/separated.hpp"
#include "fit/nonlinear/descent.hpp"

namespace r2lab {

/// A part of a formula that says what one shape parameter does there.
struct Effect {
  /// The parameter's place in the shape.
  int place;
  /// The variable that the part is about.
  int variable;
  mutable expression::Evaluator part;
  /// For a frequency that has several parameters, as a chirp's does: how far along x this one sets it, from 0 to 1.
  std::optional<double> share;
};

/// A typed formula that has a shape.
class FormulaCurve : public Curve {
 public:
  FormulaCurve(SeparatedFormula separated, const Sample& sample);

  [[nodiscard]] Grid coordinates(const Rows& rows, Slice slice) const override;
  void evaluate(const Eigen::Ref<const Grid>& u, const Vector& shape, const Vector* amplitudes,
                Eigen::Ref<Grid> columns) const override;
  [[nodiscard]] Trial search(const Points& points) const override;
  [[nodiscard]] Parameters parameters(const Solution& solution, const Vector& shape,
                                      std::optional<double> origin) const override;

  /// An effect's part of the formula, at this shape and point.
  [[nodiscard]] double value_of(const Effect& effect, const Vector& shape, Column point) const;
  /// The size of a shape parameter, if the curve changes over these lengths of its variables.
  [[nodiscard]] double size_of(int place, Column lengths) const;
  /// The user's start for a shape parameter, or NaN.
  [[nodiscard]] double start_of(int place) const { return parts.given[parts.shape[place]]; }

  SeparatedFormula parts;
  /// Of each variable.
  std::vector<Range> ranges;
  Numbers middle;
  /// Sums such as x − c, or b − kx, whose 0 marks a place among the data.
  std::vector<Effect> anchors;
  /// The b of b^x.
  std::vector<Effect> bases;
  /// How fast the angle of a sine turns with x.
  std::vector<Effect> frequencies;
  /// How fast it turns with a parameter that only shifts it.
  std::vector<Effect> phases;
  /// The places in the shape that each term holds.
  std::vector<std::vector<int>> places_by_term;

 private:
  [[nodiscard]] std::vector<int> places_in(expression::Id id) const;
  void find_roles(expression::Id id);
  [[nodiscard]] Numbers values_of(const Vector& shape, const Vector* amplitudes) const;

  Eigen::MatrixXd sizes_;
  double y_size_;
  mutable expression::Evaluator without_slopes_;
  mutable expression::Evaluator with_slopes_;
};

}  // namespace r2lab
