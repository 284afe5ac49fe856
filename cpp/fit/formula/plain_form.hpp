#pragma once

#include "fit/formula/formula_curve.hpp"

namespace r2lab {

/// Of the shapes that give the same curve, the plain one: few negative parameters, and phases near 0.
Vector plain_form(const FormulaCurve& curve, const Points& points, const Vector& shape);

}  // namespace r2lab
