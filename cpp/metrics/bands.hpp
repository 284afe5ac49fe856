#pragma once

#include <cstdint>

#include "fit/regression.hpp"
#include "metrics/statistic.hpp"

namespace r2lab {

struct IntervalOptions {
  double confidence = 0.95;
  /// Of the new point; NaN to take it from the weight rule.
  double weight = missing;
  /// The new point's own σ, in y's units, in place of a weight.
  double deviation = missing;
  /// The new point is the mean of this many readings, each of that weight or σ.
  int readings = 1;
  /// What was read, where that is known. A σ on the scale of ln y is σ over this, or else over the curve's height.
  double reading = missing;
};

/// One value for each point; NaN where the curve or its band is undefined.
struct Bands {
  Numbers fitted;
  Numbers confidence_lower;
  Numbers confidence_upper;
  Numbers prediction_lower;
  Numbers prediction_upper;
  std::vector<std::uint8_t> extrapolated;
  std::vector<Note> notes;
  /// Why a whole band is undefined, if it is.
  Reason no_confidence_band = undefined::not_applicable;
  Reason no_prediction_band = undefined::not_applicable;
};

/// Evaluates the bands of one regression at one confidence level.
class BandMaker {
 public:
  BandMaker(const Regression& regression, const IntervalOptions& options);

  [[nodiscard]] Bands at(const Rows& points) const;

  /// t·s on the scale that was fitted, or why there is no band of that kind.
  Statistic confidence_margin;
  Statistic prediction_margin;

 private:
  /// Of new observations at these points, where the curve has these heights.
  [[nodiscard]] Numbers weights_at(const Rows& points, const Numbers& fitted) const;

  const Regression& regression_;
  double weight_;
  int readings_;
  double reading_;
  /// Whether `weight_` is that of y, while the fit needs that of ln y.
  bool needs_log_weight_;
};

}  // namespace r2lab
