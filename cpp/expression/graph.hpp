#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace r2lab::expression {

enum class Op : std::uint8_t {
  // With no operand.
  number,
  pi,
  variable,
  parameter,
  // With two.
  add,
  subtract,
  multiply,
  divide,
  power,
  // With one.
  negate,
  exp,
  ln,
  log10,
  log2,
  sqrt,
  abs,
  sin,
  cos,
  tan,
  asin,
  acos,
  atan,
  sinh,
  cosh,
  tanh,
  erf,
};

/// A function that a formula can name.
struct Function {
  Op op;
  std::string_view name;
  double (*value)(double);
};

/// In the order of `Op`.
std::span<const Function> functions();
const Function& function_of(Op op);

/// One operation on numbers.
double calculate(Op op, double left, double right);

/// A node's place in its graph. Operands always come before the nodes that use them.
using Id = int;
inline constexpr Id none = -1;

struct Node {
  Op op = Op::number;
  Id left = none;
  Id right = none;
  /// Of a number, or of π.
  double value = 0;
  /// Which variable or parameter this is.
  int index = 0;
  /// A number as it was typed.
  std::string numeral;

  bool operator==(const Node&) const = default;
};

/// Expressions that share their parts, so that what a formula and its derivatives have in common is worked out once.
class Graph {
 public:
  /// The node as it is.
  Id add(const Node& node);
  Id number(double value) { return add({.value = value}); }
  /// The operation, simplified where an operand is 0 or 1, or both are whole numbers.
  Id apply(Op op, Id left, Id right = none);

  const Node& operator[](Id id) const { return nodes_[id]; }
  [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
  [[nodiscard]] bool is(Id id, double value) const {
    return id != none && nodes_[id].op == Op::number && nodes_[id].value == value;
  }

  /// The nodes that these are made of, themselves included, operands first.
  [[nodiscard]] std::vector<Id> parts(std::span<const Id> roots) const;
  [[nodiscard]] std::vector<Id> parts(Id root) const { return parts({&root, 1}); }
  /// The indices of the variables, or of the parameters, that an expression holds.
  [[nodiscard]] std::vector<int> symbols(Id root, Op kind) const;

 private:
  std::vector<Node> nodes_;
};

}  // namespace r2lab::expression
