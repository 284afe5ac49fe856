#include "fit/rows.hpp"

#include <Eigen/Core>

namespace r2lab {

Range range_of(Column values) {
  using Lanes = Eigen::Array<double, 8, 1>;
  Lanes low = Lanes::Constant(infinity);
  Lanes high = -low;
  Lanes poison = Lanes::Zero();
  const auto take = [&](const Lanes& lanes) {
    low = low.min(lanes);
    high = high.max(lanes);
    poison += lanes * 0;  // Zero times NaN or infinity is NaN.
  };
  std::size_t row = 0;
  for (; row + Lanes::SizeAtCompileTime <= values.size(); row += Lanes::SizeAtCompileTime) {
    take(Lanes::Map(&values[row]));
  }
  for (; row < values.size(); ++row) take(Lanes::Constant(values[row]));
  return {low.minCoeff(), high.maxCoeff(), poison.sum() == 0};
}

Numbers distinct_values(Column values, int enough) {
  Numbers found;
  found.reserve(enough);
  for (const double value : values) {
    if (count_of(found) == enough) break;
    if (std::ranges::find(found, value) == found.end()) found.push_back(value);
  }
  return found;
}

}  // namespace r2lab
