// Dimensional analysis that also counts the formula's constants. The terms of a sum are of one size, the argument of a
// function is near 1, and the whole is of y's size. In logarithms those are linear equations.
#include "fit/formula/sizes.hpp"

#include <Eigen/Cholesky>

#include "expression/evaluate.hpp"

namespace r2lab {

using namespace expression;

Eigen::MatrixXd infer_sizes(const Formula& formula) {
  // A size is a row of weights: for the parameters, then the variables, then y, then 1.
  using Size = Eigen::VectorXd;
  const Graph& graph = formula.graph;
  const auto unknowns = std::ssize(formula.parameters);
  const auto width = unknowns + std::ssize(formula.variables) + 2;
  Eigen::MatrixXd normal = Eigen::MatrixXd::Zero(unknowns, width);
  const auto is_near_one = [&](const Size& size) { normal += size.head(unknowns).lazyProduct(size.transpose()); };
  const auto lacks = [&](Id id, Op kind) { return graph.symbols(id, kind).empty(); };
  const auto is_constant = [&](Id id) { return lacks(id, Op::variable) && lacks(id, Op::parameter); };
  const auto value_of = [&](Id id) { return Evaluator(graph, std::array{id}).at({}, {}); };

  std::vector<Size> sizes(graph.size(), Size::Zero(width));
  for (const Id id : graph.parts(formula.root)) {
    const Node& node = graph[id];
    Size& size = sizes[id];
    const Size& left = sizes[node.left == none ? id : node.left];
    const Size& right = sizes[node.right == none ? id : node.right];
    if (is_constant(id)) {
      if (std::isnormal(value_of(id))) size[width - 1] = std::log(std::abs(value_of(id)));
    } else if (node.left == none) {
      size[node.op == Op::parameter ? node.index : unknowns + node.index] = 1;
    } else if (node.op == Op::add || node.op == Op::subtract) {
      is_near_one(left - right);
      size = left.head(unknowns).squaredNorm() <= right.head(unknowns).squaredNorm() ? left : right;
    } else if (node.op == Op::multiply || node.op == Op::divide) {
      size = left + (node.op == Op::multiply ? 1 : -1) * right;
    } else if (node.op == Op::power) {
      // A power that is a parameter is taken to be near 1.
      is_near_one(right);
      if (lacks(node.right, Op::variable)) size = left * (is_constant(node.right) ? value_of(node.right) : 1);
    } else if (node.op == Op::negate || node.op == Op::abs || node.op == Op::sqrt) {
      size = left * (node.op == Op::sqrt ? 0.5 : 1);
    } else {
      is_near_one(left);
    }
  }
  is_near_one(sizes[formula.root] - Size::Unit(width, width - 2));

  // Where the equations leave a size open, this picks the one nearest 1.
  normal.diagonal().array() += 1e-9;
  const Eigen::LDLT<Eigen::MatrixXd> solver(normal.leftCols(unknowns));
  Eigen::MatrixXd weights = -normal.rightCols(width - unknowns);
  for (auto column : weights.colwise()) column = solver.solve(Size(column));
  return weights;
}

}  // namespace r2lab
