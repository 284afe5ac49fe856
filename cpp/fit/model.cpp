#include "fit/model.hpp"

#include <cassert>

namespace r2lab {

// Each is defined in models/.
Prepare polynomial, multiple, logarithmic, exponential, power, saturation, logistic, dose_response;

std::span<const ModelKind> model_kinds() {
  static constexpr ModelKind kinds[] = {
      {"polynomial", polynomial},
      {"multiple", multiple},
      {"logarithmic", logarithmic},
      {"exponential", exponential},
      {"power", power},
      {"saturation", saturation},
      {"logistic", logistic},
      {"dose-response", dose_response},
  };
  return kinds;
}

Outcome<SharedBasis> prepare(const Model& model, const Sample& sample) {
  const auto kinds = model_kinds();
  const auto kind = std::ranges::find(kinds, model.kind, &ModelKind::name);
  assert(kind != kinds.end());
  return kind->prepare(sample, model.options);
}

}  // namespace r2lab
