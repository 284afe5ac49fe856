#pragma once

#include <cstddef>
#include <vector>

/// Values that start again after a turn, as the times of a clock and the days of a year do.
namespace r2lab::table {

struct Turns {
  std::vector<double> values;  ///< With whole turns added, so that they run on. Empty where nothing suggests that.
  bool are_likely = false;     ///< Otherwise the values may as well be in no order.
  size_t first_row = 0;        ///< Where they first start again.
};

Turns count_turns(const std::vector<double>& values, double turn);

/// Whether values only rise or only fall, apart from the missing ones.
bool is_in_order(const std::vector<double>& values);

}  // namespace r2lab::table
