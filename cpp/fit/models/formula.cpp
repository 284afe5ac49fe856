// Any formula that the user types.
#include "fit/formula/faults.hpp"
#include "fit/formula/linear_formula.hpp"

namespace r2lab {
namespace {

Outcome<SharedBasis> prepare(const Sample& sample, const ModelOptions& options) {
  Outcome<SeparatedFormula> parts = SeparatedFormula::of(options, count_of(sample.x));
  if (!parts) return parts.problem();
  const int needed = std::max(parts->free_count(), 1);
  if (const Check problem = sample.x.size() == 1 ? require_distinct_x(sample, needed) : require_rows(sample, needed)) {
    return *problem;
  }
  if (parts->shape.empty()) return linear_formula_basis(std::move(*parts), sample);
  const auto curve = std::make_shared<FormulaCurve>(std::move(*parts), sample);
  Outcome<SharedBasis> basis = fit_curve(curve, sample);
  if (basis) return basis;
  return find_fault(*curve, sample).value_or(basis.problem());
}

Form form(const ModelOptions& options, int predictors, bool /*is_shifted*/) {
  return {options.formula, parse_typed(options, predictors).parameters};
}

}  // namespace

extern const ModelKind formula{"formula", {.has_formula = true}, form, prepare};

}  // namespace r2lab
