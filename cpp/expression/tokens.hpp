#pragma once

#include <functional>

#include "expression/graph.hpp"

namespace r2lab::expression {

/// A stretch of a formula, in UTF-16 units as JavaScript counts them.
struct Span {
  int position = 0;
  int length = 0;

  [[nodiscard]] int end() const { return position + length; }
};

struct Token {
  enum Kind : std::uint8_t { number, name, function, column, sign, end };

  Kind kind = end;
  /// In plain form: `−` is `-`, `**` is `^`, and a decimal comma is a point. A column has lost its brackets.
  std::string text;
  Span span;
  /// Of a function.
  Op op = Op::number;

  [[nodiscard]] bool is(std::string_view mark) const { return kind == sign && text == mark; }
};

/// The number of UTF-16 units.
int length_of(std::string_view text);

/// The last token is of the kind `end`. Names that stand for products, as `mx` and `Aexp(` do, come in their parts.
std::vector<Token> tokenize(std::string_view text, const std::function<bool(std::string_view)>& is_variable);

}  // namespace r2lab::expression
