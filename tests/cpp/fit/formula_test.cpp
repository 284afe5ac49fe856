// These run under ASan and UBSan, with Eigen's own checks on.
#include "support.hpp"

namespace r2lab {
namespace {

Model typed(std::string_view text) { return {"formula", {.formula = std::string(text)}}; }

TEST(Formula, EveryStartOfOneIsSafeToReadAndPrint) {
  for (const std::string_view text :
       {"y(t) = A₁e^-kt·sin²(2πft + φ) − 1,5e-3√[a [b]]", "ｙ＝Ｖ_ｍ ｘ⁻²/(log(x)**2)😀"}) {
    for (std::size_t length = 0; length <= text.size(); ++length) {
      const Outcome<std::string> printed =
          print_curve(typed(text.substr(0, length)), 1, {expression::Notation::latex}, "0");
      EXPECT_TRUE(printed ? !printed->empty() : std::string_view(printed.problem().code) == "bad_formula");
    }
  }
}

TEST(Formula, RecoversADampedSwingFromFewRowsAndFromMany) {
  for (const int n : {40, 700}) {
    const Numbers x = numbers(n, [&](int i) { return 10.0 * i / n; });
    const Fitted fitted(x, numbers(n, [&](int i) { return 2 * std::exp(-x[i] / 5) * std::sin(3 * x[i] + 1); }),
                        typed("A*exp(-x/tau)*sin(w*x + p)"));
    expect_digits(fitted.summary().coefficients, {2, 5, 3, 1}, 10);
  }
}

TEST(Formula, NamesWhatCannotBeToldApart) {
  const Fitted fitted({1, 2, 3, 4}, {2, 4, 9, 15}, typed("a*exp(b*x + c)"));
  EXPECT_EQ(std::get<std::vector<std::string>>(fitted.regression.problem().details[0].value),
            (std::vector<std::string>{"a", "c"}));
}

}  // namespace
}  // namespace r2lab
