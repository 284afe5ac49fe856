#pragma once

#include "fit/formula/formula_curve.hpp"
#include "fit/requirements.hpp"

namespace r2lab {

/// What is wrong with a formula on this sample whatever its parameters: rows where it has no value, or parameters that
/// cannot be told apart.
Check find_fault(const FormulaCurve& curve, const Sample& sample);

}  // namespace r2lab
