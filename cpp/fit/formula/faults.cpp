// A fault is the formula's own if it shows at every one of many drawn shapes.
#include "fit/formula/faults.hpp"

#include "fit/formula/starts.hpp"
#include "fit/formula/thin.hpp"

namespace r2lab {
namespace {

constexpr int draws = 60;

std::vector<int> undefined_rows(const FormulaCurve& curve, const Points& points, const Vector& shape) {
  const Eigen::ArrayXd residuals = columns_of(curve, points, {shape, Vector::Zero(curve.term_count)}).rightCols(1);
  std::vector<int> rows;
  for (int row = 0; row < points.count(); ++row) {
    if (!std::isfinite(residuals[row])) rows.push_back(row);
  }
  return rows;
}

/// The first column that those before it make up, last in a list of those that take part. Empty if there is none.
std::vector<int> dependent_columns(const FormulaCurve& curve, const Points& points, const Vector& shape) {
  // Any amplitudes will do that make the terms alike in size, and are no multiples of each other.
  Vector amplitudes = factorize(curve, points, shape, nullptr).scales().head(curve.term_count) / points.scale;
  for (int j = 0; j < curve.term_count; ++j) amplitudes[j] *= std::sqrt(j + 1.5);
  const Triangle triangle = factorize(curve, points, shape, &amplitudes);
  for (int column = 0; column < curve.parts.free_count(); ++column) {
    if (triangle.independence(column) > min_term_independence) continue;
    const Vector multiples = triangle.solve(column, column);
    std::vector<int> columns;
    for (int j = 0; j < column; ++j) {
      if (std::abs(multiples[j]) > 1e-6) columns.push_back(j);
    }
    columns.push_back(column);
    return columns;
  }
  return {};
}

}  // namespace

Check find_fault(const FormulaCurve& curve, const Sample& sample) {
  const Points all(curve, sample);
  const Points few = thin(all);
  Starts starts(curve, all, few);
  std::vector<int> undefined;
  std::vector<int> redundant;
  for (int draw = 0; draw < draws; ++draw) {
    const Vector shape = starts.draw();
    if (std::vector<int> rows = undefined_rows(curve, all, shape); !rows.empty()) {
      if (undefined.empty() || rows.size() < undefined.size()) undefined = std::move(rows);
      continue;
    }
    std::vector<int> columns = dependent_columns(curve, few, shape);
    if (columns.empty()) return std::nullopt;
    // An unlucky draw makes a column vanish early. The formula's own fault is the one that every draw comes to.
    if (redundant.empty() ||
        std::pair(columns.back(), columns.size()) > std::pair(redundant.back(), redundant.size())) {
      redundant = std::move(columns);
    }
  }
  return redundant.empty() ? undefined_at(sample, undefined) : curve.parts.redundant(redundant);
}

}  // namespace r2lab
