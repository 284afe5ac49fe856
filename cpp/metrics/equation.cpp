#include "metrics/equation.hpp"

#include "metrics/summary.hpp"

namespace r2lab {
namespace {

/// Column i is the change in the multipliers that raises coefficient i by 1 and leaves the others: the inverse of the
/// coefficients' gradients, by Gauss–Jordan elimination on columns.
WideMatrix unit_changes(const std::vector<Coefficient>& coefficients) {
  const int size = count_of(coefficients);
  WideMatrix changes(size, 1);
  for (int i = size - 1; i >= 0; --i) {
    const auto effect = [&](int column) { return dot(coefficients[i].gradient.data(), changes[column], size); };
    int pivot = i;
    for (int j = 0; j < i; ++j) {
      if (std::abs(effect(j).hi) > std::abs(effect(pivot).hi)) pivot = j;
    }
    std::swap_ranges(changes[i], changes[i] + size, changes[pivot]);
    const Wide scale = Wide{1} / effect(i);
    for (int row = 0; row < size; ++row) changes[i][row] = changes[i][row] * scale;
    for (int j = 0; j < size; ++j) {
      if (j != i) add_multiple(changes[j], -effect(j), changes[i], size);
    }
  }
  return changes;
}

/// One block of points: half evenly from the least to the greatest of each predictor, and half from the rows.
std::vector<Numbers> probe_points(const Sample& sample) {
  constexpr int half = block_rows / 2;
  std::vector<Numbers> columns(sample.x.size(), Numbers(block_rows));
  for (int j = 0; j < count_of(columns); ++j) {
    for (int i = 0; i < half; ++i) {
      const double share = i / (half - 1.0);
      columns[j][i] = sample.x_ranges[j].at(share);
      columns[j][half + i] = sample.x[j][static_cast<int>(share * (sample.count() - 1))];
    }
  }
  return columns;
}

}  // namespace

Outcome<Equation> equation(const Regression& regression, std::optional<double> origin) {
  const LeastSquares& fit = regression.fit;
  const Parameters parameters = fit.basis->parameters(fit.solution(), origin);
  std::vector<Coefficient> fitted = parameters.coefficients;
  std::erase_if(fitted, [](const Coefficient& coefficient) { return coefficient.is_fixed(); });
  const WideMatrix changes = unit_changes(fitted);
  const std::vector<Numbers> columns = probe_points(regression.sample);
  const Rows points{{columns.begin(), columns.end()}};
  // A change in ln y moves y in proportion to y.
  const Numbers gains = fit.response.logarithmic ? fit.predict(points) : Numbers(block_rows, 1);
  Block block = fit.make_block();
  fit.basis->fill(points, {0, block_rows}, block);

  Equation equation{{}, parameters.origin, {}};
  int next = 0;
  for (const Coefficient& coefficient : parameters.coefficients) {
    equation.coefficients.push_back(value_of(coefficient));
    if (coefficient.is_fixed()) {
      equation.sensitivities.push_back(missing);
      continue;
    }
    BlockColumn& moves = block.back();
    moves.fill(0, block_rows);
    moves.add_combination({changes[next++], fit.multipliers.size()}, block.data(), block_rows);
    double largest = 0;
    for (int row = 0; row < block_rows; ++row) largest = std::max(largest, std::abs(moves.hi[row] * gains[row]));
    equation.sensitivities.push_back(std::ldexp(largest, fit.response.exponent - coefficient.exponent));
    if (std::isnan(equation.coefficients.back()) || std::isinf(equation.sensitivities.back()))
      return Problem{"out_of_range"};
  }
  return equation;
}

}  // namespace r2lab
