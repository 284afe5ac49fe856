// The numerical calls, which web/engine/bridge.ts declares.
#include <emscripten/bind.h>
#include <emscripten/heap.h>

#include <Eigen/Core>
#include <forward_list>

#include "metrics/kvalseth.hpp"
#include "wasm/requests.hpp"
#include "wasm/results.hpp"

#ifndef EIGEN_VECTORIZE_SSE2
#error "Eigen is on its scalar path; compile with -msimd128 -msse2"
#endif

namespace r2lab::wasm {
namespace {

/// The one object that outlives a call. It answers questions once `fit` has succeeded, and JavaScript deletes it.
class BoundRegression {
 public:
  explicit BoundRegression(const val& rows) : rows_(rows) {}

  val fit(const val& model) {
    Outcome<Regression> regression = regress(rows_.dataset, model_of(model));
    if (!regression) return refusal(regression.problem());
    regression_ = std::move(*regression);
    Outcome<Summary> summary = summarize(regression_);
    if (!summary) return refusal(summary.problem());
    summary_ = std::move(*summary);
    return val::object();
  }

  [[nodiscard]] val summary() const { return to_js(summary_); }
  [[nodiscard]] val predictions() const { return to_js(r2lab::predictions(regression_)); }
  [[nodiscard]] val influence() const { return to_js(r2lab::influence(regression_)); }
  [[nodiscard]] double mae() const {
    return compare(regression_.sample_on_y(), regression_.fit.predict(regression_.sample)).mae;
  }
  [[nodiscard]] val inference(double confidence) const { return to_js(infer(regression_, summary_, confidence)); }
  [[nodiscard]] val kvalseth() const { return to_js(Definitions{r2lab::kvalseth(regression_, summary_)}); }
  [[nodiscard]] val pattern() const { return to_js(residual_pattern(regression_)); }
  [[nodiscard]] val detection_limits() const { return to_js(r2lab::detection_limits(regression_, summary_)); }
  [[nodiscard]] val r2_interval(double confidence) const {
    return to_js(r2lab::r2_interval(regression_, summary_, confidence));
  }
  [[nodiscard]] val normal_quantiles(int limit) const { return to_js(r2lab::normal_quantiles(regression_, limit)); }

  [[nodiscard]] val weights() const {
    const Column weights = rows_.dataset.rows().weights;
    return weights.empty() ? val::null() : typed_array(weights);
  }

  [[nodiscard]] val cross_validate(const val& folding) const {
    return to_js(r2lab::cross_validate(regression_, summary_.sst, folding_of(folding)));
  }

  [[nodiscard]] val predict(const val& at, const val& interval) const {
    const std::vector<Numbers> x = columns_of(at);
    return to_js(BandMaker(regression_, interval_of(interval)).at({{x.begin(), x.end()}}));
  }

  [[nodiscard]] val invert(const val& readings, const val& deviations, const val& interval) const {
    return to_js(
        r2lab::invert(regression_, column_from_js(readings), column_from_js(deviations), interval_of(interval)));
  }

  [[nodiscard]] val back_calculate(const val& rows) const {
    return to_js(r2lab::back_calculate(regression_, column_from_js(rows)));
  }

  [[nodiscard]] val equation(const val& given) const {
    std::optional<double> origin;
    read(given, origin);
    return to_js(r2lab::equation(regression_, origin));
  }

 private:
  OwnedRows rows_;
  Regression regression_;
  Summary summary_;
};

double memory_bytes() { return static_cast<double>(emscripten_get_heap_size()); }

val score_of(const val& rows) { return to_js(score(OwnedRows(rows).dataset)); }

val row_scores_of(const val& rows) { return to_js(score_rows(OwnedRows(rows).dataset)); }

val sweep_of(const val& rows, const val& highest, const val& folding) {
  return to_js(sweep(OwnedRows(rows).dataset, options_of(highest), folding_of(folding)));
}

val selection_of(const val& rows, const val& terms, const val& folding) {
  std::vector<int> sizes;
  read(terms["sizes"], sizes);
  return to_js(select_forward(OwnedRows(rows).dataset, sizes, terms["intercept"].as<bool>(), folding_of(folding)));
}

val series_comparison_of(const val& series, const val& model) {
  std::forward_list<OwnedRows> owned;
  std::vector<const Dataset*> datasets;
  for (const val& rows : series) datasets.push_back(&owned.emplace_front(rows).dataset);
  return to_js(compare_series(datasets, model_of(model)));
}

val replicates_of(const val& rows) { return to_js(replicates(OwnedRows(rows).dataset)); }

val noise_of(int n, double seed) { return typed_array(normal_noise(n, seed)); }

val simulation_of(const val& curve, int n, double noise, double seed) {
  return to_js(simulate(true_curve_of(curve), n, noise, seed));
}

val split_of(const val& roles, double test_share, double seed) {
  return typed_array(split_rows(column_from_js(roles), test_share, seed));
}

}  // namespace

EMSCRIPTEN_BINDINGS(fit) {
  emscripten::class_<BoundRegression>("Regression")
      .constructor<const val&>()
      .function("fit", &BoundRegression::fit)
      .function("summary", &BoundRegression::summary)
      .function("predictions", &BoundRegression::predictions)
      .function("weights", &BoundRegression::weights)
      .function("influence", &BoundRegression::influence)
      .function("mae", &BoundRegression::mae)
      .function("crossValidate", &BoundRegression::cross_validate)
      .function("inference", &BoundRegression::inference)
      .function("kvalseth", &BoundRegression::kvalseth)
      .function("pattern", &BoundRegression::pattern)
      .function("detectionLimits", &BoundRegression::detection_limits)
      .function("r2Interval", &BoundRegression::r2_interval)
      .function("predict", &BoundRegression::predict)
      .function("invert", &BoundRegression::invert)
      .function("backCalculate", &BoundRegression::back_calculate)
      .function("normalQuantiles", &BoundRegression::normal_quantiles)
      .function("equation", &BoundRegression::equation);

  emscripten::function("memoryBytes", memory_bytes);
  emscripten::function("score", score_of);
  emscripten::function("scoreRows", row_scores_of);
  emscripten::function("sweep", sweep_of);
  emscripten::function("selectForward", selection_of);
  emscripten::function("compareSeries", series_comparison_of);
  emscripten::function("replicates", replicates_of);
  emscripten::function("normalNoise", noise_of);
  emscripten::function("simulate", simulation_of);
  emscripten::function("splitRows", split_of);
}

}  // namespace r2lab::wasm
