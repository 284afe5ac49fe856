#include "fit/regression.hpp"

namespace r2lab {

Outcome<LeastSquares> fit_model(const Model& model, const Sample& sample) {
  Outcome<SharedBasis> basis = model.definition().prepare(sample, model.options);
  if (!basis) return basis.problem();
  LeastSquares fit(std::move(*basis), sample);
  if (!std::isfinite(fit.factor.norms.back().hi)) return Problem{"out_of_range"};
  if (fit.rank() < fit.size()) return fit.basis->dependence(fit.rank(), sample);
  return fit;
}

Outcome<Regression> regress(const Dataset& dataset, const Model& model) {
  std::vector<Note> notes;
  Outcome<Sample> sample = dataset.training_sample(notes);
  if (!sample) return sample.problem();
  Sample unconverted;
  if (dataset.weighting() == Weighting::error_bars && model.options.log_method) {
    unconverted = std::move(*sample);
    *sample = unconverted.with_log_weights();
  }
  Outcome<LeastSquares> fit = fit_model(model, *sample);
  if (!fit) return fit.problem();
  return Regression{&dataset, model, std::move(*sample), std::move(notes), std::move(*fit), std::move(unconverted)};
}

}  // namespace r2lab
