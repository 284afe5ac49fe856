#include "metrics/bands.hpp"

#include "metrics/distributions.hpp"
#include "metrics/summary.hpp"

namespace r2lab {

BandMaker::BandMaker(const Regression& regression, const IntervalOptions& options)
    : confidence_margin(working_deviation(regression)), regression_(regression), weight_(options.weight) {
  if (confidence_margin) {
    confidence_margin = *confidence_margin * t_critical(options.confidence, regression.residual_freedom());
  }
  const bool lacks_weight = std::isnan(weight_) && std::isnan(weight_by_rule(regression.dataset->weighting(), 1, 1));
  prediction_margin = lacks_weight ? confidence_margin.then(undefined::needs_weight) : confidence_margin;
}

Bands BandMaker::at(const Rows& points) const {
  const LeastSquares& fit = regression_.fit;
  const int n = points.count();
  const double weight_scale = std::ldexp(1.0, -fit.weight_exponent);
  Bands bands{Numbers(n), Numbers(n), Numbers(n), Numbers(n), Numbers(n), std::vector<std::uint8_t>(n), {}};
  Block block = fit.make_block();
  BlockColumn edge;
  for_each_slice(n, [&](Slice slice) {
    fit.load_fitted(points, slice, block);
    auto& variances = fit.make_variances(block, slice.count).hi;
    const auto write = [&](Numbers& target, double margin) {
      for (int i = 0; i < slice.count; ++i) {
        edge.set(i, block.back()[i] + Wide{margin == 0 ? 0 : margin * std::sqrt(variances[i])});
      }
      const std::span<double> values = std::span(target).subspan(slice.first, slice.count);
      fit.response.restore(edge, values);
      for (double& value : values) value = finite_or_missing(value);
    };
    write(bands.fitted, 0);
    write(bands.confidence_lower, -*confidence_margin);
    write(bands.confidence_upper, *confidence_margin);
    for (int i = 0; i < slice.count; ++i) {
      const int row = slice.first + i;
      const double by_rule = weight_by_rule(regression_.dataset->weighting(), points.x[0][row], bands.fitted[row]);
      const double weight = std::isnan(weight_) ? by_rule : weight_;
      variances[i] += weight > 0 ? 1 / (weight * weight_scale) : missing;
    }
    write(bands.prediction_lower, -*prediction_margin);
    write(bands.prediction_upper, *prediction_margin);
  });
  if (!confidence_margin) bands.no_confidence_band = confidence_margin.reason();
  if (!prediction_margin) bands.no_prediction_band = prediction_margin.reason();
  bool any_outside = false;
  for (int j = 0; j < count_of(points.x); ++j) {
    for (int row = 0; row < n; ++row) {
      if (!regression_.sample.x_ranges[j].excludes(points.x[j][row])) continue;
      bands.extrapolated[row] = 1;
      any_outside = true;
    }
  }
  if (any_outside) bands.notes.push_back({"extrapolation"});
  if (std::ranges::any_of(bands.fitted, [](double value) { return std::isnan(value); }))
    bands.notes.push_back({"no_value"});
  return bands;
}

}  // namespace r2lab
