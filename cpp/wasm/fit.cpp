// The numerical calls. web/engine validates every argument, and reads each result from the tape.
#include <emscripten/bind.h>
#include <emscripten/heap.h>

#include <Eigen/Core>

#include "metrics/kvalseth.hpp"
#include "wasm/results.hpp"

#ifndef EIGEN_VECTORIZE_SSE2
#error "Eigen is on its scalar path; compile with -msimd128 -msse2"
#endif

namespace r2lab {
namespace {

using Address = std::uintptr_t;

Tape tape;

/// Columns that JavaScript writes straight into memory, one after another, and what has been made of them.
struct Job {
  int rows;
  std::unique_ptr<double[]> cells;
  std::unique_ptr<Dataset> dataset;
  Regression regression;
  Summary summary;

  [[nodiscard]] Column column(int index) const {
    return {cells.get() + std::ptrdiff_t{index} * rows, std::size_t(rows)};
  }

  [[nodiscard]] Rows first_columns(int count) const {
    Rows points{std::vector<Column>(count)};
    for (int j = 0; j < count; ++j) points.x[j] = column(j);
    return points;
  }
};

Job& job_at(Address address) { return *reinterpret_cast<Job*>(address); }  // NOLINT(performance-no-int-to-ptr)

Address create_job(int rows, int columns) {
  return reinterpret_cast<Address>(
      new Job{rows, std::make_unique_for_overwrite<double[]>(std::size_t(rows) * columns)});
}

/// The columns are the predictors, y, then the weights or standard deviations and the roles, where there are any.
void describe_rows(Address address, int predictors, int weighting_index, bool has_roles) {
  Job& job = job_at(address);
  const auto weighting = static_cast<Weighting>(weighting_index);
  Rows rows = job.first_columns(predictors);
  int next = predictors;
  rows.y = job.column(next++);
  if (weighting == Weighting::column || weighting == Weighting::standard_deviations) rows.weights = job.column(next++);
  job.dataset = std::make_unique<Dataset>(std::move(rows), weighting, has_roles ? job.column(next) : Column());
}

template <class Result>
Address reply(const Result& result) {
  tape.put(nullptr, result);
  return tape.address();
}

Address refuse(const Problem& problem) {
  tape.put(nullptr, problem, Tape::Kind::problem);
  return tape.address();
}

template <class Result>
Address reply(const Outcome<Result>& outcome) {
  return outcome ? reply(*outcome) : refuse(outcome.problem());
}

template <class Values>
Address reply_array(const Values& values) {
  tape.array(nullptr, values);
  return tape.address();
}

Address fit(Address address, int kind, int degree, bool intercept, bool log_method) {
  Job& job = job_at(address);
  Outcome<Regression> regression = regress(*job.dataset, {model_kinds()[kind].name, {degree, intercept, log_method}});
  if (!regression) return refuse(regression.problem());
  job.regression = std::move(*regression);
  Outcome<Summary> summary = summarize(job.regression);
  if (!summary) return refuse(summary.problem());
  job.summary = std::move(*summary);
  return reply(true);
}

Address predict(Address address, Address points, double confidence, double weight) {
  const Regression& regression = job_at(address).regression;
  const BandMaker maker(regression, {confidence, weight});
  const Rows at = job_at(points).first_columns(count_of(regression.sample.x));
  tape.push(Tape::Kind::object, nullptr);
  write(tape, tape.keep(maker.at(at)));
  for (const char* key : {"confidenceLower", "confidenceUpper"}) tape.explain(key, maker.confidence_margin);
  for (const char* key : {"predictionLower", "predictionUpper"}) tape.explain(key, maker.prediction_margin);
  tape.push(Tape::Kind::end, nullptr);
  return tape.address();
}

const Regression& fitted(Address address) { return job_at(address).regression; }
const Summary& summary_of(Address address) { return job_at(address).summary; }

}  // namespace

EMSCRIPTEN_BINDINGS(fit) {
  using emscripten::function;
  function(
      "memory", +[] {
        return emscripten::val(
            emscripten::typed_memory_view(emscripten_get_heap_size(), static_cast<const std::uint8_t*>(nullptr)));
      });
  function("clearTape", +[] { tape.clear(); });
  function(
      "modelKinds", +[] {
        std::vector<const char*> names;
        for (const ModelKind& kind : model_kinds()) names.push_back(kind.name.data());
        return reply(names);
      });

  function("createJob", create_job);
  function("cellsOf", +[](Address job) { return reinterpret_cast<Address>(job_at(job).cells.get()); });
  function("describeRows", describe_rows);
  function("deleteJob", +[](Address job) { delete &job_at(job); });

  function("fit", fit);
  function("summary", +[](Address job) { return reply(summary_of(job)); });
  function("predictions", +[](Address job) { return reply(tape.keep(predictions(fitted(job)))); });
  function("weights", +[](Address job) { return reply_array(job_at(job).dataset->rows().weights); });
  function("influence", +[](Address job) { return reply(tape.keep(influence(fitted(job)))); });
  function(
      "mae", +[](Address job) {
        const Regression& regression = fitted(job);
        return reply(compare(regression.sample, regression.fit.predict(regression.sample)).mae);
      });
  function(
      "crossValidate", +[](Address job, int folds, double seed) {
        return reply(cross_validate(fitted(job), summary_of(job).sst, {folds, seed}));
      });
  function(
      "inference",
      +[](Address job, double confidence) { return reply(infer(fitted(job), summary_of(job), confidence)); });
  function("kvalseth", +[](Address job) { return reply(Definitions{kvalseth(fitted(job), summary_of(job))}); });
  function("predict", predict);
  function(
      "invert", +[](Address job, double y, double confidence, double weight) {
        return reply(invert(fitted(job), y, {confidence, weight}));
      });
  function(
      "backCalculate",
      +[](Address job, Address rows) { return reply(tape.keep(back_calculate(fitted(job), job_at(rows).column(0)))); });
  function(
      "normalQuantiles",
      +[](Address job, int limit) { return reply(tape.keep(normal_quantiles(fitted(job), limit))); });
  function(
      "equation", +[](Address job, double origin) {
        return reply(equation(fitted(job), std::isnan(origin) ? std::nullopt : std::optional(origin)));
      });

  function("score", +[](Address job) { return reply(score(*job_at(job).dataset)); });
  function(
      "sweep", +[](Address job, int degree, bool intercept, int folds, double seed) {
        return reply(sweep(*job_at(job).dataset, {degree, intercept}, {folds, seed}));
      });
  function(
      "simulate", +[](int curve, int n, double noise, double seed) {
        return reply(tape.keep(simulate(static_cast<TrueCurve>(curve), n, noise, seed)));
      });
  function(
      "splitRows", +[](Address roles, double share, double seed) {
        return reply_array(tape.keep(split_rows(job_at(roles).column(0), share, seed)));
      });
}

}  // namespace r2lab
