// The terms are worked out in double-doubles. Rounded to doubles, the powers of a typed polynomial would lose the very
// digits that tell them apart.
#include "fit/formula/linear_formula.hpp"

#include "fit/linear/least_squares.hpp"

namespace r2lab {

using namespace expression;

namespace {

/// Whether the node keeps all the digits of a double-double: arithmetic and whole powers do, and functions do not.
bool is_wide(const Graph& graph, const Node& node) {
  if (node.op != Op::power) return node.op < Op::exp;
  const Node& power = graph[graph[node.right].op == Op::negate ? graph[node.right].left : node.right];
  return power.op == Op::number && power.value == std::round(power.value) && std::abs(power.value) <= 32;
}

Wide calculate_wide(Op op, Wide left, Wide right) {
  switch (op) {
    case Op::add:
      return left + right;
    case Op::subtract:
      return left - right;
    case Op::multiply:
      return left * right;
    case Op::divide:
      return left / right;
    case Op::negate:
      return -left;
    default:
      Wide power{1};
      for (int factors = 0; factors < std::abs(right.hi); ++factors) power = power * left;
      return right.hi < 0 ? Wide{1} / power : power;
  }
}

class LinearFormulaBasis : public Basis {
 public:
  explicit LinearFormulaBasis(SeparatedFormula parts)
      : Basis(count_of(parts.terms), parts.has_floor), parts_(std::move(parts)), exponents_(size) {
    has_offset = !parts_.formula.graph.is(parts_.offset, 0);
  }

  /// Scales each term to its size on the sample, and gives the rows where the formula has no value.
  std::vector<int> measure(const Sample& sample) {
    std::vector<Id> roots = parts_.terms;
    roots.push_back(parts_.offset);
    Block block(roots.size());
    Numbers largest(roots.size());
    std::vector<int> undefined;
    for_each_slice(sample.count(), [&](Slice slice) {
      evaluate(roots, sample, slice, block.data());
      for (int row = 0; row < slice.count; ++row) {
        const auto is_finite = [&](const BlockColumn& column) { return std::isfinite(column.hi[row]); };
        if (!std::ranges::all_of(block, is_finite)) undefined.push_back(slice.first + row);
        for (int j = 0; j < size; ++j) largest[j] = std::max(largest[j], std::abs(block[j].hi[row]));
      }
    });
    const Graph& graph = parts_.formula.graph;
    for (int j = 0; j < size; ++j) {
      exponents_[j] = exponent_of(largest[j]);
      const bool is_exact =
          std::ranges::all_of(graph.parts(roots[j]), [&](Id id) { return is_wide(graph, graph[id]); });
      resolutions.push_back(is_exact && sample.x.size() == 1 ? 0 : 16 * epsilon);
    }
    return undefined;
  }

  void fill(const Rows& rows, Slice slice, Block& block) const override {
    evaluate(parts_.terms, rows, slice, block.data());
    for (int j = 0; j < size; ++j) {
      const Wide scale{std::ldexp(1.0, -exponents_[j])};
      for (int row = 0; row < slice.count; ++row) block[j].set(row, block[j][row] * scale);
    }
  }

  void fill_offset(const Rows& rows, Slice slice, BlockColumn& offset) const override {
    evaluate(std::array{parts_.offset}, rows, slice, &offset);
  }

  [[nodiscard]] Parameters parameters(const Solution& solution, std::optional<double> /*origin*/) const override {
    std::vector<Coefficient> fitted;
    for (int j = 0; j < size; ++j) {
      WideVector gradient(size);
      gradient[j] = {1};
      fitted.push_back(linear_coefficient(std::move(gradient), solution, -exponents_[j]));
    }
    return parts_.in_order(std::move(fitted));
  }

  [[nodiscard]] Problem dependence(int function, const Sample& sample) const override {
    const LeastSquares fit(refit(sample), sample);
    std::vector<int> places;
    for (int j = 0; j <= function; ++j) {
      if (std::abs(fit.factor.transform[function][j].hi) > 1e-8) places.push_back(j);
    }
    return parts_.redundant(places);
  }

  [[nodiscard]] SharedBasis refit(const Sample& /*sample*/) const override {
    return std::make_shared<LinearFormulaBasis>(*this);
  }

 private:
  void evaluate(std::span<const Id> roots, const Rows& rows, Slice slice, BlockColumn* results) const {
    const Graph& graph = parts_.formula.graph;
    Block values(graph.size());
    for (const Id id : graph.parts(roots)) {
      const Node& node = graph[id];
      const bool keeps_digits = is_wide(graph, node);
      for (int row = 0; row < slice.count; ++row) {
        Wide value{node.op == Op::variable ? parts_.coordinate(node.index, rows.x[node.index][slice.first + row])
                                           : node.value};
        if (node.left != none) {
          const Wide left = values[node.left][row];
          const Wide right = node.right == none ? Wide{} : values[node.right][row];
          value = keeps_digits ? calculate_wide(node.op, left, right) : Wide{missing};
          // Double-doubles turn infinity into NaN, and exp(−1/x) has a value at 0.
          if (std::isnan(value.hi + value.lo)) value = {calculate(node.op, left.hi, right.hi)};
        }
        values[id].set(row, value);
      }
    }
    for (const Id root : roots) *results++ = values[root];
  }

  SeparatedFormula parts_;
  std::vector<int> exponents_;
};

}  // namespace

Outcome<SharedBasis> linear_formula_basis(SeparatedFormula parts, const Sample& sample) {
  auto basis = std::make_shared<LinearFormulaBasis>(std::move(parts));
  const std::vector<int> undefined = basis->measure(sample);
  if (!undefined.empty()) return undefined_at(sample, undefined);
  return SharedBasis(std::move(basis));
}

}  // namespace r2lab
