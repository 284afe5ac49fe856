#include "fit/model.hpp"

#include <cassert>

namespace r2lab {

// Each is defined in models/.
extern const ModelKind polynomial, multiple, logarithmic, exponential, power, saturation, logistic, dose_response,
    formula;

std::span<const ModelKind* const> model_kinds() {
  static constexpr const ModelKind* kinds[] = {&polynomial, &multiple, &logarithmic,   &exponential, &power,
                                               &saturation, &logistic, &dose_response, &formula};
  return kinds;
}

const ModelKind& Model::definition() const {
  const auto found = std::ranges::find(model_kinds(), kind, &ModelKind::name);
  assert(found != model_kinds().end());
  return **found;
}

}  // namespace r2lab
