#include "support.hpp"

namespace r2lab {
namespace {

TEST(Polynomial, RecoversWholeCoefficientsFromYears) {
  const Numbers x = numbers(300, [](int i) { return 1900 + i; });
  const Numbers y = numbers(300, [&](int i) { return 5 - 2 * x[i] + 3 * x[i] * x[i] * x[i]; });
  const Summary summary = Fitted(x, y, {"polynomial", {.degree = 4}}).summary();
  EXPECT_EQ(summary.coefficients, (Numbers{5, -2, 0, 3, 0}));
  EXPECT_EQ(summary.sse, 0);
}

TEST(Polynomial, WeightsTheSquaredErrors) {
  // With weights 1/x², the slope through the origin is the mean of y/x.
  const Fitted fitted({1, 2, 4}, {3, 8, 8}, {"polynomial", {.intercept = false}}, Weighting::inverse_x2);
  expect_digits(fitted.summary().coefficients, {3}, 15);
}

TEST(Multiple, RefusesKelvinBesideCelsius) {
  const Numbers celsius{11.3, 14.9, 20.2, 26.1};
  const Numbers kelvin = numbers(4, [&](int i) { return celsius[i] + 273.15; });
  const Numbers y{1, 3, 2, 5};
  const Dataset dataset({{celsius, kelvin}, y});
  EXPECT_STREQ(regress(dataset, {"multiple"}).problem().code, "collinear_predictors");
}

TEST(Dataset, NamesRowsByTheirPlaceInTheRequest) {
  const Fitted fitted({missing, 1, -3, 2}, {1, 2, 3, 4}, {"logarithmic"});
  const Problem& problem = fitted.regression.problem();
  EXPECT_STREQ(problem.code, "non_positive_x");
  EXPECT_EQ(std::get<std::vector<int>>(problem.details.back().value), std::vector{2});
}

void expect_recovered(const char* kind, const Numbers& coefficients, double (*curve)(double)) {
  for (const int n : {7, 300}) {
    SCOPED_TRACE(testing::Message() << kind << ", " << n << " rows");
    const Numbers x = numbers(n, [n](int i) { return 8.0 * i / n; });
    const Fitted fitted(x, numbers(n, [&](int i) { return curve(x[i]); }), {kind});
    ASSERT_TRUE(fitted.regression);
    expect_digits(fitted.summary().coefficients, coefficients, 11);
  }
}

TEST(Curves, NeedNoStartingGuess) {
  expect_recovered("exponential", {-3, -0.6}, [](double x) { return -3 * std::exp(-0.6 * x); });
  expect_recovered("power", {2, 0.5}, [](double x) { return 2 * std::sqrt(x); });
  expect_recovered("saturation", {9, 2}, [](double x) { return 9 * x / (2 + x); });
  expect_recovered("logistic", {4, -2, 3}, [](double x) { return 4 / (1 + std::exp(2 * (x - 3))); });
  expect_recovered("dose-response", {7, 2, 3, 1}, [](double x) { return 1 + 6 / (1 + square(x / 3)); });
}

TEST(Curves, SayWhenTheyRunOff) {
  EXPECT_STREQ(Fitted({1, 2, 3, 4}, {2, 4, 6, 8}, {"saturation"}).regression.problem().code, "no_convergence");
}

}  // namespace
}  // namespace r2lab
