#pragma once

#include "fit/dataset.hpp"
#include "fit/linear/least_squares.hpp"
#include "fit/model.hpp"

namespace r2lab {

/// A model fitted to the training rows of a dataset, which must outlive it.
struct Regression {
  const Dataset* dataset = nullptr;
  Model model;
  /// With the weights that the fit used.
  Sample sample;
  std::vector<Note> notes;
  LeastSquares fit;
  /// The sample as it was before error bars were converted for a fit of ln y. Otherwise empty.
  Sample unconverted;

  /// With the weights that suit errors in y itself.
  [[nodiscard]] const Sample& sample_on_y() const { return sample.has_log_weights ? unconverted : sample; }
  /// Whether each row's σ is taken at face value, and not estimated from the scatter.
  [[nodiscard]] bool has_error_bars() const { return dataset->weighting() == Weighting::error_bars; }
  [[nodiscard]] int residual_freedom() const { return sample.count() - fit.size(); }
  /// Linear least squares on y with an intercept, where SST = SSR + SSE and R² = r².
  [[nodiscard]] bool is_ordinary() const {
    return fit.basis->is_linear && fit.basis->has_intercept && !fit.basis->fits_log_y && !fit.basis->has_offset;
  }
};

Outcome<LeastSquares> fit_model(const Model& model, const Sample& sample);
Outcome<Regression> regress(const Dataset& dataset, const Model& model);

}  // namespace r2lab
