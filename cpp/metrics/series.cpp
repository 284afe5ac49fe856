#include "metrics/series.hpp"

#include "metrics/distributions.hpp"

namespace r2lab {

Outcome<SeriesComparison> compare_series(const std::vector<const Dataset*>& series, const Model& model) {
  SeriesComparison result;
  std::vector<Numbers> x(series[0]->rows().x.size());
  Numbers y;
  Numbers weights;
  const auto append = [](Numbers& all, Column more) { all.insert(all.end(), more.begin(), more.end()); };
  bool is_exact = true;
  for (const Dataset* dataset : series) {
    const Outcome<Regression> own = regress(*dataset, model);
    if (!own) return own.problem();
    result.separate_sse += own->fit.residual_sum();
    result.numerator_freedom += own->fit.size();
    result.denominator_freedom += own->residual_freedom();
    is_exact = is_exact && own->fit.leaves_only_rounding(own->sample);
    for (int j = 0; j < count_of(x); ++j) append(x[j], own->sample.x[j]);
    append(y, own->sample.y);
    append(weights, own->sample.weights);
  }
  const Outcome<LeastSquares> common = fit_model(model, Sample({{x.begin(), x.end()}, y, weights}));
  if (!common) return common.problem();
  result.common_sse = common->residual_sum();
  result.numerator_freedom -= common->size();

  const double gain = std::max(result.common_sse - result.separate_sse, 0.0);
  Statistic f = gain / result.separate_sse * result.denominator_freedom / result.numerator_freedom;
  if (is_exact) f = undefined::perfect_fit;
  if (result.denominator_freedom == 0) f = undefined::no_residual_freedom;
  if (result.numerator_freedom == 0) f = undefined::fixed;
  result.f_statistic = f;
  result.p_value = f ? f_tail(*f, result.numerator_freedom, result.denominator_freedom) : f;
  return result;
}

}  // namespace r2lab
