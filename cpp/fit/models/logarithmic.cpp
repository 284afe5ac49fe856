#include "fit/linear/linear_basis.hpp"
#include "fit/model.hpp"
#include "fit/requirements.hpp"

namespace r2lab {
namespace {

Outcome<SharedBasis> prepare(const Sample& sample, const ModelOptions& /*options*/) {
  if (const Check problem = require_positive_x(sample)) return *problem;
  if (const Check problem = require_distinct_x(sample, 2)) return *problem;
  return SharedBasis(std::make_shared<LinearBasis>(std::vector{Axis::log(sample.x[0])}, true));
}

Form form(const ModelOptions& /*options*/, int /*predictors*/, bool /*is_shifted*/) {
  return {"a + b*ln(x)", {"a", "b"}};
}

}  // namespace

extern const ModelKind logarithmic{"logarithmic", {.is_linear = true}, form, prepare};

}  // namespace r2lab
