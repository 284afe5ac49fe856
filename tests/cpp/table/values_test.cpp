#include <gtest/gtest.h>

#include <cmath>

#include "table/values/cell.hpp"
#include "table/values/date.hpp"
#include "table/values/number.hpp"

namespace r2lab::table {
namespace {

Number number(Text cell) { return read_number(cell).value_or(Number{}); }

double days(Text cell, DateOrder order = DateOrder::ymd) {
  const std::optional<Date> date = read_date(cell);
  return date ? date->days(order) : kNaN;
}

TEST(Number, HasAReadingForEachDecimalMark) {
  EXPECT_EQ(number("1,234").with_point, 1234);
  EXPECT_EQ(number("1,234").with_comma, 1.234);
  for (const Text only_comma : {"0,234", "1,23", "1234,567", "1.234,5", "1.234.567", "1,234e3"}) {
    EXPECT_TRUE(std::isnan(number(only_comma).with_point)) << only_comma;
    EXPECT_FALSE(std::isnan(number(only_comma).with_comma)) << only_comma;
  }
}

TEST(Number, IsRoundedOnce) {
  EXPECT_EQ(number("1.1×10^-23").with_point, 1.1e-23);
  EXPECT_EQ(number("9,007,199,254,740,993.1").with_point, 9007199254740994.0);
  EXPECT_EQ(read_number("0.0023", 3).value_or(Number{}).with_point, 2.3);
}

TEST(Number, RefusesWhatOnlyStartsLikeOne) {
  for (const Text cell : {"1,23,4.5", "1 2", "12 3456", "1h30", "3-5", "--5", "(5", "5)", "1e999", "0x1F", "1:75"}) {
    EXPECT_FALSE(read_number(cell)) << cell;
  }
}

TEST(Date, CountsDaysFrom1970) {
  EXPECT_EQ(days("1970-01-01"), 0);
  EXPECT_EQ(days("1969-12-31 18:00"), -0.25);
  EXPECT_EQ(days("2000-02-29"), 11016);
  EXPECT_TRUE(std::isnan(days("1900-02-29")));
  EXPECT_EQ(days("平成元年1月8日"), days("1989-01-08"));
}

TEST(Date, TakesItsOrderFromOutside) {
  EXPECT_EQ(days("01/02/03", DateOrder::dmy), days("2003-02-01"));
  EXPECT_EQ(days("01/02/03", DateOrder::mdy), days("2003-01-02"));
  EXPECT_EQ(days("01/02/03", DateOrder::ymd), days("2001-02-03"));
  EXPECT_EQ(days("31/12/50", DateOrder::dmy), days("1950-12-31"));
}

TEST(Cell, LookalikesOfDatesAreText) {
  for (const Text cell : {"1/2000", "1.2.3", "10 11 2020", "1-2/2020", "May 5", "555-1234", "192.168.0.1"}) {
    EXPECT_EQ(kind_of(cell), Kind::text) << cell;
  }
}

}  // namespace
}  // namespace r2lab::table
