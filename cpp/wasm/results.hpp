// The fields of each result, by their names in web/engine/fit-types.ts and comparison-types.ts.
#pragma once

#include "metrics/detection.hpp"
#include "metrics/equation.hpp"
#include "metrics/inference.hpp"
#include "metrics/inversion.hpp"
#include "metrics/pattern.hpp"
#include "metrics/r2_interval.hpp"
#include "metrics/replicates.hpp"
#include "metrics/residuals.hpp"
#include "metrics/selection.hpp"
#include "metrics/series.hpp"
#include "metrics/simulation.hpp"
#include "metrics/sweep.hpp"
#include "wasm/to_js.hpp"

namespace r2lab::wasm {

inline void describe(Fields& put, const Variation& result) {
  put("n", result.n);
  put("meanY", result.mean_y);
  put("sst", result.sst);
  put("ssr", result.ssr);
  put("sse", result.sse);
  put("remainder", result.remainder);
  put("r2", result.r2);
  put("squaredCorrelation", result.squared_correlation);
  put("rmse", result.rmse);
  put("ssrOverSst", result.ssr_over_sst);
  put("isExact", result.is_exact);
  put("isFlat", result.is_flat);
  put("addsUp", result.adds_up);
  put("notes", result.notes);
}

inline void describe(Fields& put, const Summary& result) {
  describe(put, static_cast<const Variation&>(result));
  put("isOrdinary", result.is_ordinary);
  put("k", result.k);
  put("names", result.names);
  put("coefficients", result.coefficients);
  put("origin", result.origin);
  put("standardErrors", result.standard_errors);
  put("pearsonR", result.pearson_r);
  put("adjustedR2", result.adjusted_r2);
  put("uncenteredR2", result.uncentered_r2);
  put("logScaleR2", result.log_scale_r2);
  put("residualStandardError", result.residual_standard_error);
  put("aicc", result.aicc);
  put("scatterStandardErrors", result.scatter_standard_errors);
  put("chiSquared", result.chi_squared);
  put("reducedChiSquared", result.reduced_chi_squared);
  put("chiSquaredPValue", result.chi_squared_p_value);
}

inline void describe(Fields& put, const Score& result) {
  describe(put, static_cast<const Variation&>(result));
  put("correlation", result.correlation);
  put("biasLoss", result.bias_loss);
  put("scaleLoss", result.scale_loss);
  put("mae", result.mae);
  put("meanPredicted", result.mean_predicted);
  put("sdY", result.sd_y);
  put("sdPredicted", result.sd_predicted);
  put("sampleSdY", result.sample_sd_y);
  put("sampleSdPredicted", result.sample_sd_predicted);
}

inline void describe(Fields& put, const RowScores& result) {
  put.array("residuals", result.residuals);
  put.array("zObserved", result.z_observed);
  put.array("zPredicted", result.z_predicted);
}

inline void describe(Fields& put, const Predictions& result) {
  put.array("fitted", result.fitted);
  put.array("residuals", result.residuals);
}

inline void describe(Fields& put, const Influence& result) {
  put.array("leverage", result.leverage);
  put.array("cooksDistance", result.cooks_distance);
}

inline void describe(Fields& put, const NormalQuantiles& result) {
  put.array("rows", result.rows);
  put.array("theoretical", result.theoretical);
  put.array("sample", result.sample);
}

inline void describe(Fields& put, const CrossValidation& result) {
  put("q2", result.q2);
  put("press", result.press);
  put("folds", result.folds);
  put("notes", std::vector<Note>());
}

inline void describe(Fields& put, const AnovaRow& result) {
  put("sumOfSquares", result.sum_of_squares);
  put("degreesOfFreedom", result.degrees_of_freedom);
  put("meanSquare", result.mean_square);
}

inline void describe(Fields& put, const Anova& result) {
  put("regression", result.regression);
  put("residual", result.residual);
  put("total", result.total);
  put("uncentered", result.uncentered);
}

inline void describe(Fields& put, const Chance& result) {
  put("mean", result.mean);
  put("percentile95", result.percentile95);
  put("r2", result.r2);
  put("density", result.density);
}

inline void describe(Fields& put, const Inference& result) {
  put("tValues", result.t_values);
  put("pValues", result.p_values);
  put("lowerBounds", result.lower_bounds);
  put("upperBounds", result.upper_bounds);
  put("anova", result.anova);
  put("fStatistic", result.f_statistic);
  put("fPValue", result.f_p_value);
  put("aic", result.aic);
  put("bic", result.bic);
  put("standardizedCoefficients", result.standardized_coefficients);
  put("vif", result.vif);
  put("chance", result.chance);
  put("notes", std::vector<Note>());
}

/// The nine values in an object, so that an undefined one can have its note.
struct Definitions {
  Statistics kvalseth;
};

inline void describe(Fields& put, const Definitions& result) {
  put("kvalseth", result.kvalseth);
  put("notes", std::vector<Note>());
}

inline void describe(Fields& put, const Bands& result) {
  put.array("fitted", result.fitted);
  put.array("confidenceLower", result.confidence_lower, result.no_confidence_band);
  put.array("confidenceUpper", result.confidence_upper, result.no_confidence_band);
  put.array("predictionLower", result.prediction_lower, result.no_prediction_band);
  put.array("predictionUpper", result.prediction_upper, result.no_prediction_band);
  put.array("extrapolated", result.extrapolated);
  put("notes", result.notes);
}

inline void describe(Fields& put, const InverseSolution& result) {
  put("x", result.x);
  put("lower", result.lower);
  put("upper", result.upper);
  put("extrapolated", result.extrapolated);
}

inline void describe(Fields& put, const Inversion& result) {
  put("y", result.y);
  put("readings", result.readings);
  put("solutions", result.solutions);
  put("notes", result.notes);
}

inline void describe(Fields& put, const BackCalculation& result) {
  put.array("x", result.x);
  put.array("relativeError", result.relative_error);
}

inline void describe(Fields& put, const Equation& result) {
  put("coefficients", result.coefficients);
  put("origin", result.origin);
  put("sensitivities", result.sensitivities);
}

inline void describe(Fields& put, const NestedScores& result) {
  put("r2", result.r2);
  put("adjustedR2", result.adjusted_r2);
  put("q2", result.q2);
  put("testR2", result.test_r2);
}

inline void describe(Fields& put, const DegreeScores& result) {
  put("degree", result.degree);
  describe(put, result.scores);
}

inline void describe(Fields& put, const SelectionStep& result) {
  put("term", result.term);
  put("k", result.scores.k);
  describe(put, result.scores);
}

inline void describe(Fields& put, const SkippedTerm& result) {
  put("term", result.term);
  put("reason", result.reason);
}

inline void describe(Fields& put, const Selection& result) {
  put("n", result.n);
  put("steps", result.steps);
  put("skipped", result.skipped);
  put("bestCount", result.best_count);
  put("bestAdjustedCount", result.best_adjusted_count);
  put("notes", result.notes);
}

inline void describe(Fields& put, const SeriesComparison& result) {
  put("separateSse", result.separate_sse);
  put("commonSse", result.common_sse);
  put("numeratorFreedom", result.numerator_freedom);
  put("denominatorFreedom", result.denominator_freedom);
  put("fStatistic", result.f_statistic);
  put("pValue", result.p_value);
  put("notes", std::vector<Note>());
}

inline void describe(Fields& put, const Replicates& result) {
  put.array("x", result.x);
  put.array("means", result.means);
  put.array("standardDeviations", result.deviations);
  put.array("counts", result.counts);
}

inline void describe(Fields& put, const DetectionLimits& result) {
  put("detectionLimit", result.detection);
  put("quantitationLimit", result.quantitation);
  put("standardDeviation", result.deviation);
  put("slope", result.slope);
  put("notes", std::vector<Note>());
}

inline void describe(Fields& put, const R2Interval& result) {
  put("r2Lower", result.lower);
  put("r2Upper", result.upper);
  put("notes", std::vector<Note>());
}

inline void describe(Fields& put, const Pattern& result) {
  put("patternPValue", result.p_value);
  put("bendShare", result.bend_share);
  put("isLackOfFit", result.is_lack_of_fit);
  put("notes", std::vector<Note>());
}

inline void describe(Fields& put, const Sweep& result) {
  put("degrees", result.degrees);
  put("bestDegree", result.best_degree);
  put("bestAdjustedDegree", result.best_adjusted_degree);
  put("notes", result.notes);
}

inline void describe(Fields& put, const Simulation& result) {
  put.array("x", result.x);
  put.array("y", result.y);
  put.array("truth", result.truth);
}

}  // namespace r2lab::wasm
