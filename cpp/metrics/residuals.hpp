#pragma once

#include <cstdint>

#include "fit/regression.hpp"
#include "metrics/statistic.hpp"

namespace r2lab {

/// For every row of the dataset, on y's own scale; NaN where a row has none.
struct Predictions {
  Numbers fitted;
  Numbers residuals;
};

Predictions predictions(const Regression& regression);

/// For every row of the dataset; NaN unless it was fitted. On the scale that was fitted, as in R's `lm`.
struct Influence {
  Numbers leverage;
  Numbers cooks_distance;
};

Influence influence(const Regression& regression);

struct NormalQuantiles {
  std::vector<std::uint32_t> rows;
  Numbers theoretical;
  Numbers sample;
};

/// Standardized residuals in order, against R's `qqnorm` positions; at most `limit`, with the tails kept whole.
NormalQuantiles normal_quantiles(const Regression& regression, int limit);

}  // namespace r2lab
