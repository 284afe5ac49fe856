// The fields of each result, by their names in web/engine/fit-types.ts.
#pragma once

#include "metrics/equation.hpp"
#include "metrics/inference.hpp"
#include "metrics/inversion.hpp"
#include "metrics/residuals.hpp"
#include "metrics/simulation.hpp"
#include "metrics/sweep.hpp"
#include "wasm/tape.hpp"

namespace r2lab {

inline void write(Tape& tape, const Variation& result) {
  tape.put("n", result.n);
  tape.put("meanY", result.mean_y);
  tape.put("sst", result.sst);
  tape.put("ssr", result.ssr);
  tape.put("sse", result.sse);
  tape.put("remainder", result.remainder);
  tape.put("r2", result.r2);
  tape.put("squaredCorrelation", result.squared_correlation);
  tape.put("rmse", result.rmse);
  tape.put("notes", result.notes);
}

inline void write(Tape& tape, const Summary& result) {
  write(tape, static_cast<const Variation&>(result));
  tape.put("coefficients", result.coefficients);
  tape.put("origin", result.origin);
  tape.put("standardErrors", result.standard_errors);
  tape.put("pearsonR", result.pearson_r);
  tape.put("adjustedR2", result.adjusted_r2);
  tape.put("uncenteredR2", result.uncentered_r2);
  tape.put("logScaleR2", result.log_scale_r2);
  tape.put("residualStandardError", result.residual_standard_error);
}

inline void write(Tape& tape, const Score& result) {
  write(tape, static_cast<const Variation&>(result));
  tape.put("correlation", result.correlation);
  tape.put("biasLoss", result.bias_loss);
  tape.put("scaleLoss", result.scale_loss);
  tape.put("mae", result.mae);
  tape.put("meanPredicted", result.mean_predicted);
  tape.put("sdY", result.sd_y);
  tape.put("sdPredicted", result.sd_predicted);
}

inline void write(Tape& tape, const Predictions& result) {
  tape.array("fitted", result.fitted);
  tape.array("residuals", result.residuals);
}

inline void write(Tape& tape, const Influence& result) {
  tape.array("leverage", result.leverage);
  tape.array("cooksDistance", result.cooks_distance);
}

inline void write(Tape& tape, const NormalQuantiles& result) {
  tape.array("rows", result.rows);
  tape.array("theoretical", result.theoretical);
  tape.array("sample", result.sample);
}

inline void write(Tape& tape, const CrossValidation& result) {
  tape.put("q2", result.q2);
  tape.put("press", result.press);
  tape.put("folds", result.folds);
  tape.put("notes", std::vector<Note>());
}

inline void write(Tape& tape, const AnovaRow& result) {
  tape.put("sumOfSquares", result.sum_of_squares);
  tape.put("degreesOfFreedom", result.degrees_of_freedom);
  tape.put("meanSquare", result.mean_square);
}

inline void write(Tape& tape, const Anova& result) {
  tape.put("regression", result.regression);
  tape.put("residual", result.residual);
  tape.put("total", result.total);
  tape.put("uncentered", result.uncentered);
}

inline void write(Tape& tape, const Chance& result) {
  tape.put("mean", result.mean);
  tape.put("percentile95", result.percentile95);
  tape.put("r2", result.r2);
  tape.put("density", result.density);
}

inline void write(Tape& tape, const Inference& result) {
  tape.put("tValues", result.t_values);
  tape.put("pValues", result.p_values);
  tape.put("lowerBounds", result.lower_bounds);
  tape.put("upperBounds", result.upper_bounds);
  tape.put("anova", result.anova);
  tape.put("fStatistic", result.f_statistic);
  tape.put("fPValue", result.f_p_value);
  tape.put("aic", result.aic);
  tape.put("bic", result.bic);
  tape.put("standardizedCoefficients", result.standardized_coefficients);
  tape.put("vif", result.vif);
  tape.put("chance", result.chance);
  tape.put("notes", std::vector<Note>());
}

/// The nine values in an object, so that an undefined one can have its note.
struct Definitions {
  Statistics kvalseth;
};

inline void write(Tape& tape, const Definitions& result) {
  tape.put("kvalseth", result.kvalseth);
  tape.put("notes", std::vector<Note>());
}

inline void write(Tape& tape, const Bands& result) {
  tape.array("fitted", result.fitted);
  tape.array("confidenceLower", result.confidence_lower);
  tape.array("confidenceUpper", result.confidence_upper);
  tape.array("predictionLower", result.prediction_lower);
  tape.array("predictionUpper", result.prediction_upper);
  tape.array("extrapolated", result.extrapolated);
  tape.put("notes", result.notes);
}

inline void write(Tape& tape, const InverseSolution& result) {
  tape.put("x", result.x);
  tape.put("lower", result.lower);
  tape.put("upper", result.upper);
  tape.put("extrapolated", result.extrapolated);
}

inline void write(Tape& tape, const Inversion& result) {
  tape.put("solutions", result.solutions);
  tape.put("notes", result.notes);
}

inline void write(Tape& tape, const BackCalculation& result) {
  tape.array("x", result.x);
  tape.array("relativeError", result.relative_error);
}

inline void write(Tape& tape, const Equation& result) {
  tape.put("coefficients", result.coefficients);
  tape.put("origin", result.origin);
  tape.put("sensitivities", result.sensitivities);
}

inline void write(Tape& tape, const DegreeScores& result) {
  tape.put("degree", result.degree);
  tape.put("r2", result.r2);
  tape.put("adjustedR2", result.adjusted_r2);
  tape.put("q2", result.q2);
  tape.put("testR2", result.test_r2);
}

inline void write(Tape& tape, const Sweep& result) {
  tape.put("degrees", result.degrees);
  tape.put("bestDegree", result.best_degree);
  tape.put("bestAdjustedDegree", result.best_adjusted_degree);
  tape.put("notes", result.notes);
}

inline void write(Tape& tape, const Simulation& result) {
  tape.array("x", result.x);
  tape.array("y", result.y);
  tape.array("truth", result.truth);
}

}  // namespace r2lab
