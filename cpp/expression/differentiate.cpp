#include "expression/differentiate.hpp"

#include <algorithm>
#include <numbers>

namespace r2lab::expression {
namespace {

/// Lets the rules below be written as arithmetic.
struct Term {
  Graph* graph;
  Id id;

  [[nodiscard]] Term with(Op op, Id other = none) const { return {graph, graph->apply(op, id, other)}; }
  Term operator+(Term other) const { return with(Op::add, other.id); }
  Term operator-(Term other) const { return with(Op::subtract, other.id); }
  Term operator*(Term other) const { return with(Op::multiply, other.id); }
  Term operator/(Term other) const { return with(Op::divide, other.id); }
  Term operator-() const { return with(Op::negate); }
};

/// The derivative of f = op(u, v), from those of u and v.
Term chain_rule(Op op, Term f, Term u, Term v, Term du, Term dv) {
  const auto number = [&](double value) { return Term{f.graph, f.graph->number(value)}; };
  const Term one = number(1);
  switch (op) {
    case Op::add:
      return du + dv;
    case Op::subtract:
      return du - dv;
    case Op::multiply:
      return du * v + u * dv;
    case Op::divide:
      return (du - f * dv) / v;
    case Op::power:
      return du * v * u.with(Op::power, (v - one).id) + dv * f * u.with(Op::ln);
    case Op::negate:
      return -du;
    case Op::exp:
      return du * f;
    case Op::ln:
      return du / u;
    case Op::log10:
      return du / (u * number(std::numbers::ln10));
    case Op::log2:
      return du / (u * number(std::numbers::ln2));
    case Op::sqrt:
      return du / (f + f);
    case Op::abs:
      return du * (u / f);
    case Op::sin:
      return du * u.with(Op::cos);
    case Op::cos:
      return -du * u.with(Op::sin);
    case Op::tan:
      return du * (one + f * f);
    case Op::asin:
      return du / (one - u * u).with(Op::sqrt);
    case Op::acos:
      return -du / (one - u * u).with(Op::sqrt);
    case Op::atan:
      return du / (one + u * u);
    case Op::sinh:
      return du * u.with(Op::cosh);
    case Op::cosh:
      return du * u.with(Op::sinh);
    case Op::tanh:
      return du / (u.with(Op::cosh) * u.with(Op::cosh));
    case Op::erf:
      return du * number(2 * std::numbers::inv_sqrtpi) * (-(u * u)).with(Op::exp);
    default:
      return number(0);
  }
}

}  // namespace

Id differentiate(Graph& graph, Id root, Op kind, int index) {
  const Id zero = graph.number(0);
  std::vector<Id> slopes(root + 1, zero);
  for (const Id id : graph.parts(root)) {
    const Node node = graph[id];
    if (node.op == kind && node.index == index) slopes[id] = graph.number(1);
    const Term du{&graph, node.left == none ? zero : slopes[node.left]};
    const Term dv{&graph, node.right == none ? zero : slopes[node.right]};
    if (du.id == zero && dv.id == zero) continue;
    slopes[id] = chain_rule(node.op, {&graph, id}, {&graph, node.left}, {&graph, node.right}, du, dv).id;
  }
  return slopes[root];
}

Id substitute(Graph& graph, Id root, int parameter, double value) {
  std::vector<Id> replaced(root + 1);
  for (const Id id : graph.parts(root)) {
    const Node node = graph[id];
    if (node.left == none) {
      replaced[id] = node.op == Op::parameter && node.index == parameter ? graph.number(value) : id;
    } else {
      replaced[id] = graph.apply(node.op, replaced[node.left], node.right == none ? none : replaced[node.right]);
    }
  }
  return replaced[root];
}

bool is_linear_in(const Graph& graph, Id root, std::span<const int> parameters) {
  constexpr int nonlinear = 2;
  std::vector<int> degrees(root + 1);
  for (const Id id : graph.parts(root)) {
    const Node& node = graph[id];
    const int left = node.left == none ? 0 : degrees[node.left];
    const int right = node.right == none ? 0 : degrees[node.right];
    switch (node.op) {
      case Op::parameter:
        degrees[id] = static_cast<int>(std::ranges::count(parameters, node.index));
        break;
      case Op::add:
      case Op::subtract:
      case Op::negate:
        degrees[id] = std::max(left, right);
        break;
      case Op::multiply:
        degrees[id] = std::min(left + right, nonlinear);
        break;
      case Op::divide:
        degrees[id] = right > 0 ? nonlinear : left;
        break;
      default:
        degrees[id] = left + right > 0 ? nonlinear : 0;
    }
  }
  return degrees[root] < nonlinear;
}

}  // namespace r2lab::expression
