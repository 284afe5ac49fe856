#include "table/columns/turns.hpp"

#include <algorithm>
#include <cmath>

#include "table/values/plain.hpp"

namespace r2lab::table {
namespace {

/// The values when every step between them is made to lie from `least` to a turn above that.
struct Walk {
  Walk(const std::vector<double>& written, double turn, double least) : turns{written} {
    double previous = kNaN;
    double usual = kNaN;  // The step before this one.
    double added = 0;
    for (size_t row = 0; row < written.size(); ++row) {
      if (std::isnan(written[row])) continue;
      if (count++ == 0) first = previous = written[row];
      const double more = -turn * std::floor((written[row] + added - previous - least) / turn);
      const double value = turns.values[row] = written[row] + (added += more);
      const double step = std::abs(value - previous);
      if (more != 0 && wraps++ == 0) turns.first_row = row;
      double& longest = more != 0 ? longest_wrap : longest_step;
      longest = std::max(longest, step);
      // 0:00, 5:00, 20:00, 0:00 is a second run. 0:00, 12:00, 18:00, 0:00 keeps its step, and is a second day.
      if (more != 0 && written[row] == first && std::abs(step - usual) > usual / 10) restarts = true;
      if (step > 0) usual = step;
      low = std::min(low, value);
      high = std::max(high, value);
      previous = value;
    }
    const double lacking = turn * std::ceil(-low / turn);
    for (double& value : turns.values) value += std::max(lacking, 0.0);
  }

  Turns turns;
  size_t count = 0;
  size_t wraps = 0;
  double first = kNaN;
  double low = HUGE_VAL;
  double high = -HUGE_VAL;
  double longest_step = 0;
  double longest_wrap = 0;
  bool restarts = false;
};

}  // namespace

bool is_in_order(const std::vector<double>& values) {
  bool rises = false;
  bool falls = false;
  double previous = kNaN;
  for (const double value : values) {
    rises = rises || value > previous;
    falls = falls || value < previous;
    if (!std::isnan(value)) previous = value;
  }
  return !rises || !falls;
}

Turns count_turns(const std::vector<double>& values, double turn) {
  if (is_in_order(values)) return {};
  Walk nearest(values, turn, -turn / 2);
  const bool is_steady = is_in_order(nearest.turns.values) &&
                         nearest.longest_wrap <= std::min(3 * nearest.longest_step, turn / 3);  // 22:00, 23:00, 0:00
  const bool is_cluster = nearest.high - nearest.low < turn / 3;                                // 23:30, 0:15, 22:45
  nearest.turns.are_likely = nearest.wraps > 0 && !nearest.restarts && (is_steady || is_cluster);
  if (nearest.turns.are_likely) return std::move(nearest.turns);

  Walk forward(values, turn, 0);
  if (forward.restarts || forward.wraps * 4 > forward.count) return {};
  const bool has_two_on_each_side = forward.turns.first_row > 1 && forward.turns.first_row + 1 < values.size();
  forward.turns.are_likely = has_two_on_each_side && forward.high - forward.low < turn &&
                             forward.longest_wrap < 0.8 * turn;  // 16:00, 17:00, 8:00, 9:00
  return std::move(forward.turns);
}

}  // namespace r2lab::table
