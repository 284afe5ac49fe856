#pragma once

#include <Eigen/Core>

#include "expression/graph.hpp"

namespace r2lab::expression {

/// Works out some expressions of a graph, a column of values at a time.
class Evaluator {
 public:
  Evaluator() = default;
  Evaluator(const Graph& graph, std::span<const Id> roots);

  /// `variables` and `results` have a row for each point, and a column for each variable and each root.
  void run(const Eigen::Ref<const Eigen::ArrayXXd>& variables, std::span<const double> parameters,
           Eigen::Ref<Eigen::ArrayXXd> results);

  /// The first root at one point.
  double at(std::span<const double> variables, std::span<const double> parameters);

 private:
  /// A node whose operands are places among the steps.
  struct Step : Node {
    /// Whether it differs from row to row. The others are worked out once.
    bool varies = false;
  };

  void run_step(const Step& step, Eigen::Ref<Eigen::ArrayXd> values);

  std::vector<Step> steps_;
  std::vector<int> roots_;
  Eigen::ArrayXXd values_;
};

/// Turns each x into e^x, to about one unit in the last place; 0 below −708. Eigen's own needs SSE2 conversions that
/// WASM lacks, and runs there at a third of this speed.
void exponentiate(Eigen::Ref<Eigen::ArrayXd> values);

}  // namespace r2lab::expression
