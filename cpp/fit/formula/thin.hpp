#pragma once

#include "fit/nonlinear/descent.hpp"

namespace r2lab {

/// At most a few hundred points that stand for all of them. Those furthest from their neighbours are all kept, so that
/// a narrow peak survives; the others are sampled, and weighted for the rows that they stand for.
Points thin(const Points& all);

}  // namespace r2lab
