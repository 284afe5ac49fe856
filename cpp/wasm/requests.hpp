// What the numerical calls are given, by the names in web/engine/bridge.ts.
#pragma once

#include "fit/dataset.hpp"
#include "fit/model.hpp"
#include "metrics/bands.hpp"
#include "metrics/cross_validation.hpp"
#include "metrics/simulation.hpp"
#include "wasm/from_js.hpp"

namespace r2lab::wasm {

inline ModelOptions options_of(const val& given) {
  ModelOptions options;
  read(given["degree"], options.degree);
  read(given["intercept"], options.intercept);
  read(given["logMethod"], options.log_method);
  read(given["formula"], options.formula);
  read(given["variables"], options.variables);
  read(given["fixed"], options.fixed);
  read(given["start"], options.start);
  read(given["origin"], options.origin);
  read(given["unit"], options.unit);
  return options;
}

inline Model model_of(const val& given) { return {string_from_js(given["kind"]), options_of(given)}; }

inline Folding folding_of(const val& given) {
  Folding folding;
  read(given["folds"], folding.folds);
  read(given["seed"], folding.seed);
  return folding;
}

inline IntervalOptions interval_of(const val& given) {
  IntervalOptions options;
  read(given["confidence"], options.confidence);
  read(given["weight"], options.weight);
  return options;
}

inline Weighting weighting_of(const val& name) {
  using enum Weighting;
  return named<Weighting>(name, {{"none", none},
                                 {"column", column},
                                 {"standardDeviations", standard_deviations},
                                 {"errorBars", error_bars},
                                 {"1/x", inverse_x},
                                 {"1/x2", inverse_x2},
                                 {"1/y", inverse_y},
                                 {"1/y2", inverse_y2}});
}

inline TrueCurve true_curve_of(const val& name) {
  using enum TrueCurve;
  return named<TrueCurve>(name, {{"line", line}, {"quadratic", quadratic}, {"cubic", cubic}, {"sine", sine}});
}

inline std::vector<Numbers> columns_of(const val& given) {
  std::vector<Numbers> columns(given["length"].as<std::size_t>());
  for (std::size_t j = 0; j < columns.size(); ++j) columns[j] = column_from_js(given[j]);
  return columns;
}

/// A dataset, and the copies of the columns that it refers to.
struct OwnedRows {
  explicit OwnedRows(const val& given)
      : x(columns_of(given["x"])),
        y(column_from_js(given["y"])),
        weights(column_from_js(given["weights"])),
        roles(column_from_js(given["roles"])),
        dataset({{x.begin(), x.end()}, y, weights}, weighting_of(given["weighting"]), roles) {}

  std::vector<Numbers> x;
  Numbers y;
  Numbers weights;
  Numbers roles;
  Dataset dataset;
};

}  // namespace r2lab::wasm
