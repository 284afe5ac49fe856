#include "fit/formula/formula_curve.hpp"

#include "expression/differentiate.hpp"
#include "fit/formula/sizes.hpp"

namespace r2lab {

using namespace expression;

FormulaCurve::FormulaCurve(SeparatedFormula separated, const Sample& sample)
    : parts(std::move(separated)), sizes_(infer_sizes(parts.formula)), y_size_(sample.y_range.magnitude()) {
  Graph& graph = parts.formula.graph;
  term_count = count_of(parts.terms);
  has_floor = parts.has_floor;
  has_offset = !graph.is(parts.offset, 0);

  std::vector<Id> roots = parts.terms;
  roots.push_back(parts.offset);
  without_slopes_ = Evaluator(graph, roots);
  for (const Id root : roots) {
    if (!places_in(root).empty()) places_by_term.push_back(places_in(root));
  }
  for (const int parameter : parts.shape) {
    roots.insert(roots.end() - 1, differentiate(graph, parts.formula.root, Op::parameter, parameter));
  }
  with_slopes_ = Evaluator(graph, roots);
  for (const Id id : graph.parts(parts.formula.root)) find_roles(id);

  Numbers spans;
  for (int variable = 0; variable < count_of(sample.x); ++variable) {
    const Range& x = sample.x_ranges[variable];
    const Range& range = ranges.emplace_back(parts.coordinate(variable, x.min), parts.coordinate(variable, x.max));
    spans.push_back(range.is_constant() ? 1 : range.max - range.min);
    middle.push_back(range.at(0.5));
  }
  typical.resize(count_of(parts.shape));
  for (int place = 0; place < shape_size(); ++place) typical[place] = size_of(place, spans);
}

std::vector<int> FormulaCurve::places_in(Id id) const {
  std::vector<int> places;
  for (const int parameter : parts.formula.graph.symbols(id, Op::parameter)) {
    const auto found = std::ranges::find(parts.shape, parameter);
    if (found != parts.shape.end()) places.push_back(static_cast<int>(found - parts.shape.begin()));
  }
  return places;
}

void FormulaCurve::find_roles(Id id) {
  Graph& graph = parts.formula.graph;
  const Node node = graph[id];
  const std::vector<int> variables = graph.symbols(id, Op::variable);
  const bool holds_amplitude = graph.symbols(id, Op::parameter).size() > places_in(id).size();
  if (variables.empty() || holds_amplitude) return;
  const auto is_steady = [&](Id part) { return graph.symbols(part, Op::variable).empty(); };
  const auto add = [&](std::vector<Effect>& effects, const std::vector<int>& places, Id part) {
    if (places.empty()) return;
    effects.push_back({places.back(), variables[0], Evaluator(graph, std::array{part})});
  };

  if (node.op == Op::add || node.op == Op::subtract) {
    for (const Id side : {node.left, node.right}) {
      if (is_steady(side)) add(anchors, places_in(side), id);
    }
  } else if (node.op == Op::power && is_steady(node.left)) {
    add(bases, places_in(node.left), node.left);
  } else if (node.op == Op::sin || node.op == Op::cos || node.op == Op::tan) {
    const Id rate = differentiate(graph, node.left, Op::variable, variables[0]);
    const std::vector<int> tuners = places_in(rate);
    for (int i = 0; i < count_of(tuners); ++i) {
      add(frequencies, {tuners[i]}, rate);
      if (count_of(tuners) > 1) frequencies.back().share = i / (count_of(tuners) - 1.0);
    }
    for (const int place : places_in(node.left)) {
      const Id shift = differentiate(graph, node.left, Op::parameter, parts.shape[place]);
      if (is_steady(shift)) add(phases, {place}, shift);
    }
  }
}

Numbers FormulaCurve::values_of(const Vector& shape, const Vector* amplitudes) const {
  Numbers values(parts.given.size());
  for (int j = 0; j < shape_size(); ++j) values[parts.shape[j]] = shape[j];
  for (int j = 0; amplitudes != nullptr && j < term_count; ++j) values[parts.amplitudes[j]] = (*amplitudes)[j];
  return values;
}

double FormulaCurve::value_of(const Effect& effect, const Vector& shape, Column point) const {
  return effect.part.at(point, values_of(shape, nullptr));
}

double FormulaCurve::size_of(int place, Column lengths) const {
  const auto weights = sizes_.row(parts.shape[place]);
  const int variables = count_of(lengths);
  double logarithm = weights[variables] * std::log(y_size_ > 0 ? y_size_ : 1) + weights[variables + 1];
  for (int variable = 0; variable < variables; ++variable) logarithm += weights[variable] * std::log(lengths[variable]);
  return std::exp(logarithm);
}

Grid FormulaCurve::coordinates(const Rows& rows, Slice slice) const {
  Grid u(slice.count, rows.x.size());
  for (int variable = 0; variable < u.cols(); ++variable) {
    for (int row = 0; row < slice.count; ++row)
      u(row, variable) = parts.coordinate(variable, rows.x[variable][slice.first + row]);
  }
  return u;
}

void FormulaCurve::evaluate(const Eigen::Ref<const Grid>& u, const Vector& shape, const Vector* amplitudes,
                            Eigen::Ref<Grid> columns) const {
  (amplitudes == nullptr ? without_slopes_ : with_slopes_).run(u, values_of(shape, amplitudes), columns);
  // A slope such as x^b·ln x has no value at x = 0, where its limit is 0.
  for (int j = term_count; j < columns.cols() - 1; ++j) {
    auto slopes = columns.col(j);
    if (!std::isfinite(slopes.sum())) slopes = slopes.isFinite().select(slopes, 0);
  }
}

Parameters FormulaCurve::parameters(const Solution& solution, const Vector& shape,
                                    std::optional<double> /*origin*/) const {
  std::vector<Coefficient> fitted;
  for (int j = 0; j < parts.free_count(); ++j) {
    fitted.push_back(j < term_count ? Coefficient{solution.multipliers[j].hi, solution.exponent}
                                    : Coefficient{shape[j - term_count]});
    fitted[j].gradient.resize(parts.free_count());
    fitted[j].gradient[j] = {1};
  }
  return parts.in_order(std::move(fitted));
}

}  // namespace r2lab
