#include <numbers>

#include "../fit/support.hpp"
#include "fit/random.hpp"
#include "metrics/distributions.hpp"
#include "metrics/equation.hpp"
#include "metrics/inference.hpp"
#include "metrics/inversion.hpp"
#include "metrics/kvalseth.hpp"
#include "metrics/pattern.hpp"
#include "metrics/r2_interval.hpp"
#include "metrics/residuals.hpp"
#include "metrics/selection.hpp"
#include "metrics/sweep.hpp"

namespace r2lab {
namespace {

TEST(Distributions, MatchTheirClosedForms) {
  expect_digits(t_critical(0.9, 1), std::tan(0.45 * std::numbers::pi), 13);
  expect_digits(f_tail(7, 2, 40), std::pow(1 + 7.0 / 20, -20), 13);
  expect_digits(f_tail(7, 2, 2'000'000), std::exp(-1e6 * std::log1p(7e-6)), 12);
  expect_digits(std::erfc(-normal_quantile(0.01) / std::numbers::sqrt2) / 2, 0.01, 13);
}

TEST(Line, HasTheStatisticsWorkedByHand) {
  // ŷ = 0.5 + 0.5x, e = (−0.5, 1, −0.5), h = (5/6, 1/3, 5/6).
  const Fitted fitted({0, 1, 2}, {0, 2, 1}, {"polynomial"});
  const Summary summary = fitted.summary();
  expect_digits({*summary.r2, *summary.adjusted_r2, *summary.standard_errors[1]}, {0.25, -0.5, std::sqrt(0.75)}, 14);
  expect_digits(influence(*fitted.regression).cooks_distance, {2.5, 0.25, 2.5}, 14);
  expect_digits(*cross_validate(*fitted.regression, summary.sst, {}).press, 20.25, 14);
  expect_digits(*infer(*fitted.regression, summary, 0.95).p_values[1], 2.0 / 3, 14);
  expect_digits(invert(*fitted.regression, Numbers{3}, {}, {}).solutions.at(0).x, 5, 14);
}

TEST(Sweep, StopsWhereTheDataRunsOut) {
  const Numbers x{1, 2, 3, 4};
  const Numbers y{1, 4, 9, 16};
  const Outcome<Sweep> result = sweep(Dataset({{x}, y}), {.degree = 9}, {});
  ASSERT_EQ(result->degrees.size(), 3U);
  EXPECT_EQ(*result->best_degree, 2);
  EXPECT_STREQ(result->degrees[2].scores.q2.reason().code, "leverage_one");
}

/// Asks everything, so that the sanitizers see every path, and checks what must hold for any fit.
void expect_consistent(const Regression& regression, const Summary& summary) {
  const int n = regression.sample.count();
  double leverage = 0;
  for (const double value : influence(regression).leverage) leverage += std::isnan(value) ? 0 : value;
  expect_digits(leverage, regression.fit.size(), 6);
  EXPECT_LE(normal_quantiles(regression, 5).rows.size(), 5U);
  EXPECT_EQ(kvalseth(regression, summary).size(), 9U);
  EXPECT_EQ(infer(regression, summary, 0.95).p_values.size(), summary.coefficients.size());
  for (const int folds : {0, 3}) EXPECT_FALSE(*cross_validate(regression, summary.sst, {folds}).q2 > 1);
  if (const Outcome<Equation> printed = equation(regression, std::nullopt)) {
    EXPECT_EQ(printed->coefficients, summary.coefficients);
  }
  const R2Interval interval = r2_interval(regression, summary, 0.95);
  EXPECT_FALSE(*interval.lower > *interval.upper);
  const Pattern pattern = residual_pattern(regression);
  EXPECT_FALSE(*pattern.p_value < 0 || *pattern.p_value > 1 || *pattern.bend_share > 1);
  if (const Outcome<Selection> selection = select_forward(*regression.dataset, {1}, true, {})) {
    EXPECT_EQ(selection->steps.size() + selection->skipped.size(), 1U);
  }
  const Numbers fitted = predictions(regression).fitted;
  const Numbers row{static_cast<double>(regression.sample.source_row(n - 1))};
  EXPECT_EQ(back_calculate(regression, row).x.size(), 1U);
  for (const InverseSolution& solution :
       invert(regression, Numbers{fitted[regression.sample.source_row(0)]}, {}, {}).solutions) {
    EXPECT_FALSE(*solution.lower > solution.x || *solution.upper < solution.x);
  }
}

TEST(AnyModel, GivesConsistentResultsOrAProblemOnWildInput) {
  Random random(1);
  const auto pick = [&](int count) { return static_cast<int>(random.uniform() * count); };
  const Numbers wild{0, -1, missing, 1e300, -1e308, 1e-300, 5e-324, 1e12};
  const auto value = [&](int i) { return pick(12) == 0 ? wild[pick(count_of(wild))] : 1 + i + pick(3); };
  int results = 0;
  for (int round = 0; round < 20; ++round) {
    for (const ModelKind* kind : model_kinds()) {
      SCOPED_TRACE(testing::Message() << kind->name << ", round " << round);
      const int n = pick(9);
      const Numbers x = numbers(n, value);
      const ModelOptions options{1 + pick(3), pick(3) > 0, pick(2) > 0, "a*exp(b*x) + c"};
      const Fitted fitted(x, numbers(n, value), {std::string(kind->name), options},
                          pick(3) > 0 ? Weighting::none : Weighting::inverse_y);
      if (!fitted.regression || !summarize(*fitted.regression)) continue;
      expect_consistent(*fitted.regression, fitted.summary());
      ++results;
    }
  }
  EXPECT_GT(results, 30);
}

}  // namespace
}  // namespace r2lab
