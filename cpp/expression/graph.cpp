#include "expression/graph.hpp"

#include <algorithm>
#include <cmath>

namespace r2lab::expression {

std::span<const Function> functions() {
  static constexpr Function all[] = {
      {Op::exp, "exp", std::exp},    {Op::ln, "ln", std::log},      {Op::log10, "log10", std::log10},
      {Op::log2, "log2", std::log2}, {Op::sqrt, "sqrt", std::sqrt}, {Op::abs, "abs", std::fabs},
      {Op::sin, "sin", std::sin},    {Op::cos, "cos", std::cos},    {Op::tan, "tan", std::tan},
      {Op::asin, "asin", std::asin}, {Op::acos, "acos", std::acos}, {Op::atan, "atan", std::atan},
      {Op::sinh, "sinh", std::sinh}, {Op::cosh, "cosh", std::cosh}, {Op::tanh, "tanh", std::tanh},
      {Op::erf, "erf", std::erf},
  };
  return all;
}

const Function& function_of(Op op) { return functions()[static_cast<int>(op) - static_cast<int>(Op::exp)]; }

double calculate(Op op, double left, double right) {
  switch (op) {
    case Op::add:
      return left + right;
    case Op::subtract:
      return left - right;
    case Op::multiply:
      return left * right;
    case Op::divide:
      return left / right;
    case Op::power:
      return std::pow(left, right);
    case Op::negate:
      return -left;
    default:
      return function_of(op).value(left);
  }
}

Id Graph::add(const Node& node) {
  const auto id = static_cast<Id>(std::ranges::find(nodes_, node) - nodes_.begin());
  if (id == size()) nodes_.push_back(node);
  return id;
}

Id Graph::apply(Op op, Id left, Id right) {
  const auto is_whole = [&](Id id) {
    return id == none || (nodes_[id].op == Op::number && std::abs(nodes_[id].value) < 1e6 &&
                          nodes_[id].value == std::round(nodes_[id].value));
  };
  const bool is_exact = op == Op::add || op == Op::subtract || op == Op::multiply || op == Op::negate;
  if (is_exact && is_whole(left) && is_whole(right)) {
    return number(calculate(op, nodes_[left].value, right == none ? 0 : nodes_[right].value));
  }
  const bool scales = op == Op::multiply || op == Op::divide;
  if ((op == Op::add || op == Op::subtract) && is(right, 0)) return left;
  if ((scales || op == Op::power) && is(right, 1)) return left;
  if ((op == Op::add && is(left, 0)) || (op == Op::multiply && is(left, 1))) return right;
  if ((scales && is(left, 0)) || (op == Op::multiply && is(right, 0))) return number(0);
  if (op == Op::subtract && is(left, 0)) return apply(Op::negate, right);
  return add({op, left, right});
}

std::vector<Id> Graph::parts(std::span<const Id> roots) const {
  std::vector<bool> is_part(nodes_.size());
  for (const Id root : roots) is_part[root] = true;
  std::vector<Id> found;
  for (Id id = size() - 1; id >= 0; --id) {
    if (!is_part[id]) continue;
    found.push_back(id);
    for (const Id operand : {nodes_[id].left, nodes_[id].right}) {
      if (operand != none) is_part[operand] = true;
    }
  }
  std::ranges::reverse(found);
  return found;
}

std::vector<int> Graph::symbols(Id root, Op kind) const {
  std::vector<int> indices;
  for (const Id id : parts(root)) {
    if (nodes_[id].op == kind) indices.push_back(nodes_[id].index);
  }
  return indices;
}

}  // namespace r2lab::expression
