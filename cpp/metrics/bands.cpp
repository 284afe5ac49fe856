#include "metrics/bands.hpp"

#include "fit/linear/pointwise.hpp"
#include "metrics/distributions.hpp"
#include "metrics/summary.hpp"

namespace r2lab {

BandMaker::BandMaker(const Regression& regression, const IntervalOptions& options)
    : regression_(regression),
      weight_(options.weight),
      readings_(options.readings),
      reading_(options.reading),
      needs_log_weight_(regression.sample.has_log_weights) {
  auto [deviation, noise, freedom] = error_scale(regression);
  if (options.deviation > 0 && regression.dataset->has_deviations()) {
    weight_ = 1 / square(options.deviation);
  } else if (options.deviation > 0) {
    // The fit's weights say nothing of σ, so this is the weight of a point that scatters by σ. The floor keeps it above
    // 0 for an exact fit.
    needs_log_weight_ = regression.fit.basis->fits_log_y;
    if (*deviation == 0) deviation = epsilon * (needs_log_weight_ ? 1 : options.deviation);
    weight_ = deviation ? square(*deviation / options.deviation) : 1;
  }
  confidence_margin = deviation ? *deviation * t_critical(options.confidence, freedom) : deviation;
  const bool lacks_weight = std::isnan(weight_) && std::isnan(weight_by_rule(regression.dataset->weighting(), 1, 1));
  prediction_margin = lacks_weight ? confidence_margin.then(undefined::needs_weight) : confidence_margin;
}

Numbers BandMaker::weights_at(const Rows& points, const Numbers& fitted) const {
  Numbers weights(fitted.size(), weight_);
  for (int row = 0; row < points.count(); ++row) {
    if (std::isnan(weight_))
      weights[row] = weight_by_rule(regression_.dataset->weighting(), points.x[0][row], fitted[row]);
    weights[row] *= readings_ * (needs_log_weight_ ? square(std::isnan(reading_) ? fitted[row] : reading_) : 1);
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
