#pragma once

#include <cmath>
#include <vector>

#include "fit/rows.hpp"

namespace r2lab {

/// Why a statistic has no value.
struct Reason {
  const char* code;
};

namespace undefined {
/// The model has no such statistic, which needs no remark.
inline constexpr Reason not_applicable{nullptr};
inline constexpr Reason constant_x{"constant_x"};
inline constexpr Reason constant_y{"constant_y"};
inline constexpr Reason constant_predictions{"constant_predictions"};
inline constexpr Reason no_residual_freedom{"no_residual_freedom"};
inline constexpr Reason leverage_one{"leverage_one"};
inline constexpr Reason perfect_fit{"perfect_fit"};
inline constexpr Reason refit_failed{"refit_failed"};
inline constexpr Reason needs_weight{"needs_weight"};
inline constexpr Reason zero_median{"zero_median"};
inline constexpr Reason too_few_rows{"too_few_rows"};
inline constexpr Reason not_ordinary{"not_ordinary"};
inline constexpr Reason only_rounding{"only_rounding"};
inline constexpr Reason fixed{"fixed"};
inline constexpr Reason out_of_range{"out_of_range"};
}  // namespace undefined

/// A finite number, or the reason that there is none.
class Statistic {
 public:
  Statistic() = default;
  Statistic(double value) : value_(finite_or_missing(value)), reason_(undefined::out_of_range) {}
  Statistic(Reason reason) : reason_(reason) {}

  /// The open end of an interval.
  static Statistic unbounded(double direction) {
    Statistic bound;
    bound.value_ = std::copysign(infinity, direction);
    return bound;
  }

  explicit operator bool() const { return !std::isnan(value_); }
  /// NaN when undefined.
  double operator*() const { return value_; }
  [[nodiscard]] Reason reason() const { return reason_; }

  /// `derived` if this has a value; otherwise undefined for the same reason.
  [[nodiscard]] Statistic then(Statistic derived) const { return *this ? derived : *this; }

 private:
  double value_ = missing;
  Reason reason_ = undefined::not_applicable;
};

using Statistics = std::vector<Statistic>;

}  // namespace r2lab
