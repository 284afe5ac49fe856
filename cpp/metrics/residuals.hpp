#pragma once

#include <cstdint>

#include "fit/linear/pointwise.hpp"
#include "fit/regression.hpp"
#include "metrics/statistic.hpp"

namespace r2lab {

/// For every row of the dataset.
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
