#pragma once

#include <map>
#include <string_view>

#include "expression/print.hpp"
#include "fit/linear/basis.hpp"

namespace r2lab {

using NamedValues = std::map<std::string, double>;

/// Each model reads the options that it has.
struct ModelOptions {
  int degree = 1;
  bool intercept = true;
  /// Fit a straight line to ln y instead of the curve to y.
  bool log_method = false;

  std::string formula;
  /// The predictors' names, which the formula may use.
  std::vector<std::string> variables;
  NamedValues fixed;
  NamedValues start;
  /// The formula's first variable is (x − origin)/unit.
  double origin = 0;
  double unit = 1;
};

/// A model's curve, in the language of typed formulas.
struct Form {
  /// A shifted form also holds `origin`.
  std::string formula;
  /// In the order of the coefficients.
  std::vector<std::string> names;
};

/// What a model can be asked, and what kind of curve it is.
struct Traits {
  /// It reads `degree`, `intercept`, `log_method`, or `formula` and the options after it.
  bool has_degree = false;
  bool has_intercept_option = false;
  bool has_log_method = false;
  bool has_formula = false;
  /// It takes several predictors, and has one slope for each.
  bool has_slope_per_predictor = false;
  /// It is linear in its parameters whatever its options.
  bool is_linear = false;
  /// Its equation can measure x from any origin.
  bool can_shift = false;
  /// It rises or falls to a plateau.
  bool levels_off = false;
  /// It is best seen on a logarithmic x axis.
  bool suits_log_x = false;
};

/// A mistake in a formula, as a refusal.
Problem bad_formula(const expression::Mistake& mistake);

struct ModelKind {
  std::string_view name;
  Traits traits;
  /// With `is_shifted`, x is measured from an origin that is not 0.
  Form (*form)(const ModelOptions& options, int predictors, bool is_shifted);
  /// Checks that the sample suits the model, and gives the basis to fit it on.
  Outcome<SharedBasis> (*prepare)(const Sample& sample, const ModelOptions& options);
};

std::span<const ModelKind* const> model_kinds();

struct Model {
  /// The name of one of `model_kinds()`.
  std::string kind;
  ModelOptions options;

  [[nodiscard]] const ModelKind& definition() const;
  [[nodiscard]] Form form(int predictors, bool is_shifted = false) const {
    return definition().form(options, predictors, is_shifted);
  }
};

/// The model's curve in a notation. The spelling has a value for each of the form's names, or none. `origin` is a
/// numeral.
Outcome<std::string> print_curve(const Model& model, int predictors, expression::Spelling spelling,
                                 const std::string& origin);

}  // namespace r2lab
