#pragma once

#include <cmath>
#include <vector>

#include "fit/rows.hpp"

namespace r2lab {

/// Why a statistic has no value.
struct Undefined {
  const char* code;

  /// The model has no such statistic, which needs no remark.
  static const Undefined not_applicable;
  static const Undefined constant_y, constant_predictions, no_residual_freedom, leverage_one, perfect_fit, refit_failed,
      needs_weight, out_of_range;
};

inline constexpr Undefined Undefined::not_applicable{nullptr};
inline constexpr Undefined Undefined::constant_y{"constant_y"};
inline constexpr Undefined Undefined::constant_predictions{"constant_predictions"};
inline constexpr Undefined Undefined::no_residual_freedom{"no_residual_freedom"};
inline constexpr Undefined Undefined::leverage_one{"leverage_one"};
inline constexpr Undefined Undefined::perfect_fit{"perfect_fit"};
inline constexpr Undefined Undefined::refit_failed{"refit_failed"};
inline constexpr Undefined Undefined::needs_weight{"needs_weight"};
inline constexpr Undefined Undefined::out_of_range{"out_of_range"};

/// A finite number, or the reason that there is none.
class Statistic {
 public:
  Statistic() = default;
  Statistic(double value) : value_(finite_or_missing(value)), reason_(Undefined::out_of_range) {}
  Statistic(Undefined reason) : reason_(reason) {}

  /// The open end of an interval.
  static Statistic unbounded(double direction) {
    Statistic bound;
    bound.value_ = std::copysign(infinity, direction);
    return bound;
  }

  explicit operator bool() const { return !std::isnan(value_); }
  /// NaN when undefined.
  double operator*() const { return value_; }
  [[nodiscard]] Undefined reason() const { return reason_; }

  /// `derived` if this has a value; otherwise undefined for the same reason.
  [[nodiscard]] Statistic then(Statistic derived) const { return *this ? derived : *this; }

 private:
  double value_ = missing;
  Undefined reason_ = Undefined::not_applicable;
};

using Statistics = std::vector<Statistic>;

}  // namespace r2lab
