#pragma once

#include "fit/formula/separated.hpp"

namespace r2lab {

/// The basis of a formula that has no shape, and so is linear in all its parameters.
Outcome<SharedBasis> linear_formula_basis(SeparatedFormula parts, const Sample& sample);

}  // namespace r2lab
