#pragma once

#include <string_view>

#include "fit/linear/basis.hpp"

namespace r2lab {

/// Each model reads the options that it has.
struct ModelOptions {
  int degree = 1;
  bool intercept = true;
  /// Fit a straight line to ln y instead of the curve to y.
  bool log_method = false;
};

/// Checks that the sample suits the model, and gives the basis to fit it on.
using Prepare = Outcome<SharedBasis>(const Sample&, const ModelOptions&);

struct ModelKind {
  std::string_view name;
  Prepare* prepare;
};

std::span<const ModelKind> model_kinds();

struct Model {
  /// The name of one of `model_kinds()`.
  std::string_view kind;
  ModelOptions options;
};

Outcome<SharedBasis> prepare(const Model& model, const Sample& sample);

}  // namespace r2lab
