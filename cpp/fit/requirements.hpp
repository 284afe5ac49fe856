// What models ask of a sample. Each check gives the problem, or nothing.
#pragma once

#include <optional>

#include "fit/sample.hpp"

namespace r2lab {

using Check = std::optional<Problem>;

Check require_rows(const Sample& sample, int needed);

Problem too_few_distinct_x(int distinct, int needed);

/// `skip_zero` is for a curve that passes through the origin whatever its coefficients, so that x = 0 tells it nothing.
int count_distinct_x(const Sample& sample, int enough, bool skip_zero);
Check require_distinct_x(const Sample& sample, int needed, bool skip_zero = false);

Check require_positive_x(const Sample& sample, bool allow_zero = false);
Check require_positive_y(const Sample& sample);

}  // namespace r2lab
