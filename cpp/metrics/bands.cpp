#include "metrics/bands.hpp"

#include "fit/linear/pointwise.hpp"
#include "metrics/distributions.hpp"
#include "metrics/summary.hpp"

namespace r2lab {

BandMaker::BandMaker(const Regression& regression, const IntervalOptions& options)
    : confidence_margin(residual_deviation(regression)), regression_(regression), weight_(options.weight) {
  if (confidence_margin) {
    confidence_margin = *confidence_margin * t_critical(options.confidence, regression.residual_freedom());
  }
  const bool lacks_weight = std::isnan(weight_) && std::isnan(weight_by_rule(regression.dataset->weighting(), 1, 1));
  prediction_margin = lacks_weight ? confidence_margin.then(undefined::needs_weight) : confidence_margin;
}

Numbers BandMaker::weights_at(const Rows& points, const Numbers& fitted) const {
  Numbers weights(fitted.size(), weight_);
  if (!std::isnan(weight_)) return weights;
  for (int row = 0; row < points.count(); ++row) {
    weights[row] = weight_by_rule(regression_.dataset->weighting(), points.x[0][row], fitted[row]);
  }
  return weights;
}

Bands BandMaker::at(const Rows& points) const {
  const LeastSquares& fit = regression_.fit;
  const int n = points.count();
  Numbers fitted = fit.predict(points);
  Band confidence = band_around(fit, points, *confidence_margin);
  Band prediction = band_around(fit, points, *prediction_margin, weights_at(points, fitted));
  Bands bands{std::move(fitted),           std::move(confidence.lower), std::move(confidence.upper),
              std::move(prediction.lower), std::move(prediction.upper), std::vector<std::uint8_t>(n)};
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
