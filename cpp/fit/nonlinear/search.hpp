#pragma once

#include "fit/nonlinear/descent.hpp"

namespace r2lab {

/// The lowest error reached from any of the curve's starts. If that lies at infinity, the trial has not converged.
Trial search(const Curve& curve, const Points& points);

}  // namespace r2lab
