#pragma once

#include "fit/nonlinear/curve.hpp"

namespace r2lab {

/// R of the QR factorisation of a tall matrix that comes a block of rows at a time. Each column is scaled by a power
/// of two, so that no square leaves a double's range.
class Triangle {
 public:
  explicit Triangle(int columns);

  /// Where to write the next rows, before `absorb` takes them in.
  Eigen::Ref<Grid> next(int rows);
  void absorb();

  /// Of the scaled columns.
  [[nodiscard]] auto r() const { return stack_.topRows(stack_.cols()).matrix(); }
  [[nodiscard]] const Vector& scales() const { return scales_; }
  /// The share of a column's length that those before it do not explain.
  [[nodiscard]] double independence(int column) const { return std::abs(r()(column, column)) / r().col(column).norm(); }
  /// The multiples of the first scaled columns that come nearest to this one.
  [[nodiscard]] Vector solve(int first_columns, int column) const;

 private:
  /// R, with the new rows under it.
  Grid stack_;
  Vector scales_;
};

}  // namespace r2lab
