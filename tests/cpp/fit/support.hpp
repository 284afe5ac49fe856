#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "metrics/summary.hpp"

namespace r2lab {

inline Numbers numbers(int n, const std::function<double(int)>& value) {
  Numbers values(n);
  for (int i = 0; i < n; ++i) values[i] = value(i);
  return values;
}

inline void expect_digits(double actual, double expected, int digits) {
  EXPECT_NEAR(actual, expected, std::pow(10, -digits) * (expected == 0 ? 1 : std::abs(expected)));
}

inline void expect_digits(const Numbers& actual, const Numbers& expected, int digits) {
  ASSERT_EQ(actual.size(), expected.size());
  for (int i = 0; i < count_of(actual); ++i) expect_digits(actual[i], expected[i], digits);
}

/// A regression on one predictor, with everything that it refers to.
struct Fitted {
  Fitted(Numbers x_values, Numbers y_values, const Model& model, Weighting weighting = Weighting::none)
      : x(std::move(x_values)),
        y(std::move(y_values)),
        dataset({{x}, y}, weighting),
        regression(regress(dataset, model)) {}

  [[nodiscard]] Summary summary() const { return *summarize(*regression); }

  Numbers x;
  Numbers y;
  Dataset dataset;
  Outcome<Regression> regression;
};

}  // namespace r2lab
