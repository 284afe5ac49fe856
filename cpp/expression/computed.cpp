#include "expression/computed.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "expression/differentiate.hpp"
#include "expression/evaluate.hpp"

namespace r2lab::expression {
namespace {

constexpr int block_rows = 256;
constexpr double missing = std::numeric_limits<double>::quiet_NaN();

}  // namespace

ComputedColumn::ComputedColumn(std::string_view formula, std::span<const std::string> names,
                               std::span<const std::string> definitions)
    : columns_(names.size(), none) {
  root_ = add(formula, names, definitions);
}

Id ComputedColumn::add(std::string_view text, std::span<const std::string> names,
                       std::span<const std::string> definitions) {
  const Formula formula = parse_column(text, names);
  if (!mistake_) mistake_ = formula.mistake;
  if (mistake_) return none;
  for (const auto& [column, span] : formula.mentions) {
    if (columns_[column] != none) continue;
    if (definitions[column].empty()) {
      columns_[column] = graph_.add({.op = Op::variable, .index = static_cast<int>(inputs_.size())});
      inputs_.push_back(column);
    } else {
      columns_[column] = add(definitions[column], names.first(column), definitions);
    }
  }
  if (mistake_) return none;
  std::vector<Id> copies(formula.graph.size());
  for (const Id id : formula.graph.parts(formula.root)) {
    Node node = formula.graph[id];
    if (node.left != none) node.left = copies[node.left];
    if (node.right != none) node.right = copies[node.right];
    copies[id] = node.op == Op::variable ? columns_[node.index] : graph_.add(node);
  }
  return copies[formula.root];
}

Measured ComputedColumn::compute(std::span<const Measured> inputs, int rows) const {
  // First the result and the columns that go into it, which must all have a value. Then the slope by each uncertain
  // one.
  Graph graph = graph_;
  std::vector<Id> roots{root_};
  for (const Id id : columns_) {
    if (id != none) roots.push_back(id);
  }
  const int first_slope = static_cast<int>(roots.size());
  std::vector<int> uncertain;
  for (int input = 0; input < std::ssize(inputs); ++input) {
    if (inputs[input].uncertainties.empty()) continue;
    uncertain.push_back(input);
    roots.push_back(differentiate(graph, root_, Op::variable, input));
  }

  Measured result{std::vector<double>(rows), std::vector<double>(uncertain.empty() ? 0 : rows)};
  Evaluator evaluator(graph, roots);
  Eigen::ArrayXXd variables;
  Eigen::ArrayXXd found;
  for (int first = 0; first < rows; first += block_rows) {
    const int count = std::min(block_rows, rows - first);
    variables.resize(count, std::ssize(inputs));
    found.resize(count, std::ssize(roots));
    for (int input = 0; input < std::ssize(inputs); ++input)
      std::copy_n(&inputs[input].values[first], count, &variables(0, input));
    evaluator.run(variables, {}, found);
    for (int i = 0; i < count; ++i) {
      const int row = first + i;
      bool has_value = true;
      for (int root = 0; root < first_slope; ++root) has_value &= std::isfinite(found(i, root));
      result.values[row] = has_value ? found(i, 0) : missing;
      if (uncertain.empty()) continue;
      double variance = 0;
      for (int j = 0; j < std::ssize(uncertain); ++j) {
        const double deviation = inputs[uncertain[j]].uncertainties[row];
        // An exact value adds nothing, even where the slope is infinite.
        const double effect = deviation == 0 ? 0 : deviation * found(i, first_slope + j);
        variance += effect * effect;
      }
      result.uncertainties[row] = has_value && std::isfinite(variance) ? std::sqrt(variance) : missing;
    }
  }
  return result;
}

}  // namespace r2lab::expression
