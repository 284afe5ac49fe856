#include "fit/outcome.hpp"

#include "fit/rows.hpp"

namespace r2lab {

Problem with_rows(Problem problem, std::vector<int> rows) {
  constexpr int most_listed = 200;
  const int count = count_of(rows);
  rows.resize(std::min(count, most_listed));
  problem.details.push_back({"row", rows[0]});
  problem.details.push_back({"count", count});
  problem.details.push_back({"rows", std::move(rows)});
  return problem;
}

}  // namespace r2lab
