#pragma once

#include <optional>

#include "expression/tokens.hpp"

namespace r2lab::expression {

/// What is wrong with a formula, and where.
struct Mistake {
  const char* reason = nullptr;
  Span span;
};

struct Limits {
  int length = 500;
  int parameters = 20;
  int depth = 50;
};

/// A place where a formula names a column.
struct Mention {
  int column = 0;
  Span span;
};

struct Formula {
  Graph graph;
  Id root = none;
  /// The name before the = sign, if there is one.
  std::string left_side;
  /// In order of first appearance.
  std::vector<std::string> parameters;
  /// What the formula calls each column; empty for one that it leaves out.
  std::vector<std::string> variables;
  std::vector<Mention> mentions;
  /// Each `log`, which is read as base 10 and may have been meant as ln.
  std::vector<Span> logs;
  /// With one, the rest means nothing.
  std::optional<Mistake> mistake;
};

/// Whether a formula's name, with or without square brackets, is that of a column.
bool names_column(std::string_view name, const std::string& column);

/// Reads a formula over columns with these names, which may be empty. One column is `x` or else its own name, and
/// several are also `x1` (or `x`), `x2`… Every other name is a parameter.
Formula parse(std::string_view text, std::span<const std::string> columns, Limits limits = {});

/// Reads the formula of a computed column. It has no left side, and every name in it is a column's own.
Formula parse_column(std::string_view text, std::span<const std::string> columns);

}  // namespace r2lab::expression
