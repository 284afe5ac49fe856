#include "metrics/r2_interval.hpp"

#include "metrics/distributions.hpp"

namespace r2lab {

R2Interval r2_interval(const Regression& regression, const Summary& summary, double confidence) {
  const int terms = summary.k - 1;
  const Statistic usable =
      regression.is_ordinary() && terms > 0 ? summary.r2.then(noise_deviation(regression)) : undefined::not_ordinary;
  if (!usable) return {usable, usable};
  // The true R², λ/(λ + n), at which a fit no better than this one has that chance. It is 0 if even 0 makes it rarer.
  const auto bound = [&](double chance) {
    constexpr int halvings = 53;
    double low = 0;
    double high = 1;
    for (int step = 0; step < halvings; ++step) {
      const double middle = (low + high) / 2;
      const double noncentrality = summary.n * middle / (1 - middle);
      const double below =
          noncentral_f_below(summary.sse / summary.sst, terms, regression.residual_freedom(), noncentrality);
      (below > chance ? low : high) = middle;
    }
    return low;
  };
  return {bound((1 + confidence) / 2), bound((1 - confidence) / 2)};
}

}  // namespace r2lab
