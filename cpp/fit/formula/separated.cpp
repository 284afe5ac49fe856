#include "fit/formula/separated.hpp"

#include "expression/differentiate.hpp"
#include "expression/evaluate.hpp"

namespace r2lab {

using namespace expression;

namespace {

/// A constant term goes first and becomes 1, which is what makes it an intercept.
void find_floor(SeparatedFormula& parts) {
  Graph& graph = parts.formula.graph;
  const auto constant = std::ranges::find_if(parts.terms, [&](Id term) {
    return !graph.is(term, 0) && graph.symbols(term, Op::variable).empty() &&
           graph.symbols(term, Op::parameter).empty();
  });
  if (constant == parts.terms.end()) return;
  parts.has_floor = true;
  parts.floor_factor = Evaluator(graph, std::array{*constant}).at({}, {});
  *constant = graph.number(1);
  std::swap(parts.amplitudes[0], parts.amplitudes[constant - parts.terms.begin()]);
  std::swap(parts.terms[0], *constant);
}

int parameter_at(const SeparatedFormula& parts, int place) {
  const int terms = count_of(parts.amplitudes);
  return place < terms ? parts.amplitudes[place] : parts.shape[place - terms];
}

}  // namespace

Formula parse_typed(const ModelOptions& options, int predictors) {
  std::vector<std::string> columns = options.variables;
  columns.resize(predictors);
  return parse(options.formula, columns);
}

Outcome<SeparatedFormula> SeparatedFormula::of(const ModelOptions& options, int predictors) {
  SeparatedFormula parts{.formula = parse_typed(options, predictors), .origin = options.origin, .unit = options.unit};
  if (const std::optional<Mistake> mistake = parts.formula.mistake) return bad_formula(*mistake);
  Graph& graph = parts.formula.graph;
  Id& root = parts.formula.root;
  const std::vector<std::string>& names = parts.formula.parameters;
  parts.given.resize(names.size(), missing);
  for (const NamedValues* list : {&options.start, &options.fixed}) {
    for (const auto& [name, value] : *list) {
      const auto parameter = static_cast<int>(std::ranges::find(names, name) - names.begin());
      if (parameter == count_of(names)) return Problem{"unknown_parameter", {{"names", std::vector{name}}}};
      parts.given[parameter] = value;
      if (list == &options.fixed) root = substitute(graph, root, parameter, value);
    }
  }

  parts.offset = root;
  for (int parameter = 0; parameter < count_of(names); ++parameter) {
    if (options.fixed.contains(names[parameter])) continue;
    parts.amplitudes.push_back(parameter);
    if (is_linear_in(graph, root, parts.amplitudes)) {
      parts.terms.push_back(differentiate(graph, root, Op::parameter, parameter));
      parts.offset = substitute(graph, parts.offset, parameter, 0);
    } else {
      parts.amplitudes.pop_back();
      parts.shape.push_back(parameter);
    }
  }
  find_floor(parts);
  return parts;
}

Parameters SeparatedFormula::in_order(std::vector<Coefficient> fitted) const {
  if (has_floor) {
    fitted[0].value /= floor_factor;
    for (Wide& slope : fitted[0].gradient) slope = slope / Wide{floor_factor};
  }
  Parameters parameters;
  for (const double value : given) parameters.coefficients.push_back({value});
  for (int place = 0; place < free_count(); ++place)
    parameters.coefficients[parameter_at(*this, place)] = fitted[place];
  return parameters;
}

Problem SeparatedFormula::redundant(const std::vector<int>& places) const {
  std::vector<std::string> names;
  for (int parameter = 0; parameter < count_of(given); ++parameter) {
    const auto is_this = [&](int place) { return parameter_at(*this, place) == parameter; };
    if (std::ranges::any_of(places, is_this)) names.push_back(formula.parameters[parameter]);
  }
  return {"redundant_parameters", {{"names", names}}};
}

Problem undefined_at(const Sample& sample, const std::vector<int>& rows) {
  std::vector<int> source_rows = rows;
  for (int& row : source_rows) row = sample.source_row(row);
  return with_rows({"undefined_formula", {{"value", sample.x[0][rows[0]]}}}, std::move(source_rows));
}

}  // namespace r2lab
