#pragma once

#include "expression/parse.hpp"

namespace r2lab::expression {

/// A column's values, and the standard deviation of each unless that is empty. NaN where a row has none.
struct Measured {
  std::vector<double> values;
  std::vector<double> uncertainties;
};

/// A formula over a table's columns. A column that is itself computed is replaced by its own formula, so that each
/// measurement's uncertainty counts once however often it is used.
class ComputedColumn {
 public:
  /// `definitions` has each column's formula, over the columns before it, or is empty at a measured column.
  ComputedColumn(std::string_view formula, std::span<const std::string> names,
                 std::span<const std::string> definitions);

  /// With one, nothing can be computed.
  [[nodiscard]] const std::optional<Mistake>& mistake() const { return mistake_; }
  /// The measured columns that it needs.
  [[nodiscard]] const std::vector<int>& inputs() const { return inputs_; }

  /// `inputs` are those columns, in that order. Their errors are taken as independent, and propagated to first order.
  [[nodiscard]] Measured compute(std::span<const Measured> inputs, int rows) const;

 private:
  /// Adds a formula to the graph, and before it each column that it names.
  Id add(std::string_view text, std::span<const std::string> names, std::span<const std::string> definitions);

  Graph graph_;
  Id root_ = none;
  /// The node of each column that is used; `none` for the others.
  std::vector<Id> columns_;
  std::vector<int> inputs_;
  std::optional<Mistake> mistake_;
};

}  // namespace r2lab::expression
