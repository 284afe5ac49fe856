// Calculus and algebra on a graph. Each adds the nodes of its result to the graph.
#pragma once

#include "expression/graph.hpp"

namespace r2lab::expression {

/// The derivative by a variable or a parameter. It is the number 0 where the expression does not hold it.
Id differentiate(Graph& graph, Id root, Op kind, int index);

/// The expression with a number in place of a parameter.
Id substitute(Graph& graph, Id root, int parameter, double value);

/// Whether the expression is a sum of these parameters, each times something free of them all, and a rest.
bool is_linear_in(const Graph& graph, Id root, std::span<const int> parameters);

}  // namespace r2lab::expression
