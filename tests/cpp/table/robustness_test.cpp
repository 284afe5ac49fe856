// These run under ASan and UBSan, on copies that end where the text ends, so that reading past it is caught.
#include <gtest/gtest.h>

#include "table/edit/edit.hpp"

namespace r2lab::table {
namespace {

/// Each row of whatever table there is has a value or a label in each column, and can be edited or refused.
void expect_whole_table(Text given, const Overrides& overrides = {}) {
  const std::vector<char> copy(given.begin(), given.end());
  const Text text(copy.data(), copy.size());
  const std::variant<Table, Refusal> result = read_table(text, overrides);
  const Table* const table = std::get_if<Table>(&result);
  if (table == nullptr) return;
  const size_t rows = table->source_lines.size();
  for (const Column& column : table->columns) EXPECT_EQ(column.values.size() + column.codes.size(), rows) << given;
  for (const size_t row : {size_t{0}, rows}) edit_table(text, overrides, {.row = row, .cells = {{0, "-1234.5", true}}});
  EXPECT_TRUE(std::holds_alternative<Grid>(to_grid(text, overrides))) << given;
}

TEST(Robustness, EveryStartOfATableIsSafeToRead) {
  for (const Text text : {"Run 1\r\n\"a \"\"b\"\"\",“c”\r\n\"1,5\",2024年1月5日 3時\r\n▲２,1.5×10⁻³\r\nTotal,3\r\n",
                          "# x y\n      a   b\nP q 1 2.5  3 %\n..  ...  ...\n", "| a | b |\n|--:|---|\n│ 1 ┆ 2 │\n",
                          "x = np.array([np.float64(1), 2])\n[{\"k\": 'v', 3: (1,5; 2)}]\n[1] 4 5\n",
                          "t <- 1:3\nd <- data.frame(a = 2:4, b = c(1:2, 7), c = seq(3))\n",
                          "9:59:5 -> t:0,v=2\n[10:0:0] t:1,v=3\n10:0:5 ->\n",
                          "a, b\n29-Feb 23:50 -999\n1 Mar 0:10 1.093\n\nRun 2\n,1,2,3\nA,$ -,2024-01-01 1:00+0530\n"}) {
    for (size_t length = 0; length <= text.size(); ++length) expect_whole_table(text.substr(0, length));
  }
}

TEST(Robustness, InputsThatTheFuzzerFound) {
  using namespace std::string_view_literals;
  for (const Text text : {
           ";0.5: 7.\x93, 2: -1, 3.25: 12}"sv,
           "v,n\n9:30 AM,1\nfoo,2\nbar,3"sv,
           "14:02:11 -> 1,5\n14:02:12 -> 2,7\n14:02:13 ->\x01\0\0\0"sv,
       }) {
    expect_whole_table(text);
    for (const Separator separator : {Separator::comma, Separator::tab, Separator::space}) {
      for (const Orientation orientation : {Orientation::columns, Orientation::rows}) {
        for (const uint32_t header_line : {0, 1, 2}) {
          expect_whole_table(text, {separator, std::nullopt, header_line, orientation, std::nullopt});
        }
      }
    }
  }
}

}  // namespace
}  // namespace r2lab::table
