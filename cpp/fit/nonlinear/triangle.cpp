#include "fit/nonlinear/triangle.hpp"

#include <Eigen/Householder>

namespace r2lab {

Triangle::Triangle(int columns) : stack_(Grid::Zero(columns, columns)), scales_(Vector::Constant(columns, 0x1p1020)) {}

Eigen::Ref<Grid> Triangle::next(int rows) {
  stack_.conservativeResize(stack_.cols() + rows, Eigen::NoChange);
  return stack_.bottomRows(rows);
}

void Triangle::absorb() {
  const Eigen::Index columns = stack_.cols();
  auto fresh = stack_.bottomRows(stack_.rows() - columns);
  for (int j = 0; j < columns; ++j) {
    const double largest = fresh.col(j).abs().maxCoeff();
    const double scale = largest * scales_[j] > 2 ? std::ldexp(1.0, -exponent_of(largest)) : scales_[j];
    stack_.col(j).head(columns) *= scale / scales_[j];
    fresh.col(j) *= scales_[j] = scale;
  }
  for (int j = 0; j < columns; ++j) {
    // A Householder reflection, applied a column at a time: for so few columns that is faster than a matrix product.
    const Eigen::Index below = stack_.rows() - j - 1;
    double tau = 0;
    double diagonal = 0;
    stack_.col(j).tail(below + 1).matrix().makeHouseholderInPlace(tau, diagonal);
    const auto reflector = stack_.col(j).tail(below);
    for (int later = j + 1; later < columns; ++later) {
      const double along = tau * (stack_(j, later) + (reflector * stack_.col(later).tail(below)).sum());
      stack_(j, later) -= along;
      stack_.col(later).tail(below) -= along * reflector;
    }
    stack_(j, j) = diagonal;
    stack_.col(j).segment(j + 1, columns - j - 1).setZero();
  }
}

Vector Triangle::solve(int first_columns, int column) const {
  return r()
      .topLeftCorner(first_columns, first_columns)
      .triangularView<Eigen::Upper>()
      .solve(r().col(column).head(first_columns));
}

}  // namespace r2lab
