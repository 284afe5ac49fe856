#pragma once

#include "expression/parse.hpp"
#include "fit/model.hpp"

namespace r2lab {

/// A typed formula as offset + Σ amplitude·term. The amplitudes are as many parameters as the formula is linear in at
/// once, and the other free parameters are its shape.
struct SeparatedFormula {
  static Outcome<SeparatedFormula> of(const ModelOptions& options, int predictors);

  [[nodiscard]] int free_count() const { return count_of(amplitudes) + count_of(shape); }
  /// The variable as the formula sees it.
  [[nodiscard]] double coordinate(int variable, double x) const { return variable == 0 ? (x - origin) / unit : x; }
  /// Puts the coefficients of the amplitudes and the shape in the formula's order, among the fixed ones.
  [[nodiscard]] Parameters in_order(std::vector<Coefficient> fitted) const;
  /// These are places among the amplitudes and then the shape.
  [[nodiscard]] Problem redundant(const std::vector<int>& places) const;

  /// Its root has numbers in place of the fixed parameters.
  expression::Formula formula;
  /// Each is a list of the formula's parameters.
  std::vector<int> amplitudes;
  std::vector<int> shape;
  /// For each parameter, its fixed value or its start; NaN without either.
  Numbers given;
  std::vector<expression::Id> terms;
  expression::Id offset = expression::none;
  /// Whether the first term is the constant 1. In the formula it is `floor_factor`, as −1 is in `ax − b`.
  bool has_floor = false;
  double floor_factor = 1;
  double origin = 0;
  double unit = 1;
};

/// Reads a model's formula, over this many predictors.
expression::Formula parse_typed(const ModelOptions& options, int predictors);

/// The refusal that names the rows where a formula has no value.
Problem undefined_at(const Sample& sample, const std::vector<int>& rows);

}  // namespace r2lab
