#include "expression/evaluate.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numbers>

namespace r2lab::expression {

Evaluator::Evaluator(const Graph& graph, std::span<const Id> roots) {
  std::vector<int> places(graph.size());
  for (const Id id : graph.parts(roots)) {
    Step step{graph[id], graph[id].op == Op::variable};
    for (Id* operand : {&step.left, &step.right}) {
      if (*operand == none) continue;
      *operand = places[*operand];
      step.varies |= steps_[*operand].varies;
    }
    places[id] = static_cast<int>(steps_.size());
    steps_.push_back(step);
  }
  for (const Id root : roots) roots_.push_back(places[root]);
}

void Evaluator::run(const Eigen::Ref<const Eigen::ArrayXXd>& variables, std::span<const double> parameters,
                    Eigen::Ref<Eigen::ArrayXXd> results) {
  values_.resize(variables.rows(), std::ssize(steps_));
  for (int place = 0; place < values_.cols(); ++place) {
    const Step& step = steps_[place];
    auto values = values_.col(place);
    if (step.op == Op::variable) {
      values = variables.col(step.index);
    } else if (step.left == none) {
      values.setConstant(step.op == Op::parameter ? parameters[step.index] : step.value);
    } else {
      run_step(step, values.head(step.varies ? values.size() : 1));
      if (!step.varies) values.setConstant(values[0]);
    }
  }
  for (int root = 0; root < std::ssize(roots_); ++root) results.col(root) = values_.col(roots_[root]);
}

double Evaluator::at(std::span<const double> variables, std::span<const double> parameters) {
  Eigen::ArrayXXd results(1, roots_.size());
  run(Eigen::ArrayXXd::Map(variables.data(), 1, std::ssize(variables)), parameters, results);
  return results(0, 0);
}

void Evaluator::run_step(const Step& step, Eigen::Ref<Eigen::ArrayXd> values) {
  const auto left = values_.col(step.left).head(values.size());
  const auto right = values_.col(step.right == none ? step.left : step.right).head(values.size());
  const auto is_small_whole = [](double power) { return std::abs(power) <= 4 && power == std::round(power); };
  if (step.op == Op::add) {
    values = left + right;
  } else if (step.op == Op::subtract) {
    values = left - right;
  } else if (step.op == Op::multiply) {
    values = left * right;
  } else if (step.op == Op::divide) {
    values = left / right;
  } else if (step.op == Op::negate) {
    values = -left;
  } else if (step.op == Op::exp) {
    exponentiate(values = left);
  } else if (step.op == Op::power && !steps_[step.right].varies && is_small_whole(right[0])) {
    values.setOnes();
    for (int factors = 0; factors < std::abs(right[0]); ++factors) values *= left;
    if (right[0] < 0) values = 1 / values;
  } else {
    for (Eigen::Index row = 0; row < values.size(); ++row) values[row] = calculate(step.op, left[row], right[row]);
  }
}

// e^x = 2^k·e^r with |r| ≤ ½ ln 2 (Cody and Waite 1980), in steps that all compile to SIMD.
void exponentiate(Eigen::Ref<Eigen::ArrayXd> values) {
  constexpr double ln2_high = 0x1.62e42fee00000p-1;
  constexpr double ln2_low = 0x1.a39ef35793c76p-33;
  // Adding this rounds to a whole number, and leaves it in the last bits with a double's exponent bias.
  constexpr double rounder = 0x1.8p52 + 1023;
  constexpr auto taylor = [] {
    std::array<double, 14> terms{1};
    for (int i = 1; i < 14; ++i) terms[i] = terms[i - 1] / i;
    return terms;
  }();
  for (double& value : std::span(values.data(), values.size())) {
    const double x = std::min(std::max(value, -709.0), 710.0);
    const double rounded = x * std::numbers::log2e + rounder;
    const double k = rounded - rounder;
    const double r = (x - k * ln2_high) - k * ln2_low;
    const double r2 = r * r;
    const double r4 = r2 * r2;
    const auto four_terms = [&](int j) {
      return taylor[j] + taylor[j + 1] * r + (taylor[j + 2] + taylor[j + 3] * r) * r2;
    };
    const double series = 1 + (r + r2 * (four_terms(2) + r4 * (four_terms(6) + r4 * four_terms(10))));
    value = series * std::bit_cast<double>(std::bit_cast<std::uint64_t>(rounded) << 52);
  }
}

}  // namespace r2lab::expression
