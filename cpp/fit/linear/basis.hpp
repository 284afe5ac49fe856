#pragma once

#include <optional>

#include "fit/linear/axis.hpp"
#include "fit/sample.hpp"

namespace r2lab {

/// One coefficient as the user sees it: value·2^exponent.
struct Coefficient {
  double value = 0;
  int exponent = 0;
  /// Of `value`, with respect to the multipliers of the basis functions. Empty for a parameter that was fixed.
  WideVector gradient;

  [[nodiscard]] bool is_fixed() const { return gradient.empty(); }
};

struct Parameters {
  std::vector<Coefficient> coefficients;
  double origin = 0;
};

/// The multipliers of the basis functions whose sum is y·2^−exponent, or ln y.
struct Solution {
  WideVector multipliers;
  int exponent = 0;
};

/// The coefficient Σ gradient·multipliers, times 2^exponent.
Coefficient linear_coefficient(WideVector gradient, const Solution& solution, int exponent);

class Basis;
using SharedBasis = std::shared_ptr<const Basis>;

/// Functions of x whose least-squares combination is the fitted curve, chosen to be well conditioned on the sample.
/// For a curve that is not linear in its parameters they span its tangent plane at the solution.
class Basis {
 public:
  Basis(int size, bool has_intercept) : size(size), has_intercept(has_intercept) {}
  virtual ~Basis() = default;

  /// Writes the functions into the first columns of the block; NaN outside their domain.
  virtual void fill(const Rows& rows, Slice slice, Block& block) const = 0;

  /// Writes the part of the curve that no multiplier scales, in y's units. It is asked only with `has_offset`.
  virtual void fill_offset(const Rows& /*rows*/, Slice /*slice*/, BlockColumn& /*offset*/) const {}

  /// The model's own coefficients. Some models can measure x from an `origin`, and pick one when none is given.
  [[nodiscard]] virtual Parameters parameters(const Solution& solution, std::optional<double> origin) const = 0;

  /// Why there is no fit, when this function is a combination of those before it.
  [[nodiscard]] virtual Problem dependence(int function, const Sample& sample) const = 0;

  /// The basis for some of the same rows. A curve starts from its present solution, and gives null if it finds none.
  [[nodiscard]] virtual SharedBasis refit(const Sample& sample) const = 0;

  int size;
  /// Whether the first function is the constant 1.
  bool has_intercept;
  /// Whether the first two functions are 1 and a rising straight line in x.
  bool starts_with_line = false;
  bool has_offset = false;
  bool is_linear = true;
  bool fits_log_y = false;
  /// How uncertain each function's values are, in working units; empty if they are taken as exact.
  Numbers resolutions;
};

}  // namespace r2lab
