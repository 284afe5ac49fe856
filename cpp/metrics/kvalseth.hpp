#pragma once

#include "metrics/summary.hpp"

namespace r2lab {

/// The nine definitions of R² in Kvålseth (1985), "Cautionary note about R²", in his order.
Statistics kvalseth(const Regression& regression, const Summary& summary);

}  // namespace r2lab
