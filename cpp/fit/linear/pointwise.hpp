// What a fit says of each row or point, in the user's units.
#pragma once

#include <functional>

#include "fit/linear/least_squares.hpp"

namespace r2lab {

/// On y's own scale; NaN where a row has none.
struct Predictions {
  Numbers fitted;
  Numbers residuals;
};

Predictions predictions(const LeastSquares& fit, const Rows& rows);

/// Calls `visit(row, leverage, √w·e)` for each row that was fitted, with e on the scale that was fitted.
void for_each_leverage(const LeastSquares& fit, const Sample& sample,
                       const std::function<void(int, double, double)>& visit);

/// On y's own scale; NaN where a point has none.
struct Band {
  Numbers lower;
  Numbers upper;
};

/// The curve ± margin·√(v + 1/w) on the scale that was fitted, where v is the fitted value's variance for a deviation
/// of 1. `weights` are those of new observations at the points; without them the term 1/w is left out.
Band band_around(const LeastSquares& fit, const Rows& points, double margin, Column weights = {});

}  // namespace r2lab
