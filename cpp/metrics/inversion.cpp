#include "metrics/inversion.hpp"

#include <functional>

namespace r2lab {
namespace {

/// Narrows a cell of the grid to the last bit of its ends.
constexpr int halvings = 60;

/// Places between which something changes: a test holds at each `inside`, and fails at each `outside`.
struct Brackets {
  Numbers inside;
  Numbers outside;

  void add(double holds, double fails) {
    inside.push_back(holds);
    outside.push_back(fails);
  }
};

/// Bisects all the brackets at once, since curves are evaluated in blocks. The test holds where `margins` gives a
/// positive number or 0.
Numbers bisect(Brackets brackets, const std::function<Numbers(const Numbers&)>& margins) {
  Numbers middles(brackets.inside.size());
  for (int step = 0; step < halvings; ++step) {
    for (int i = 0; i < count_of(middles); ++i) middles[i] = brackets.inside[i] / 2 + brackets.outside[i] / 2;
    const Numbers results = margins(middles);
    for (int i = 0; i < count_of(middles); ++i) (results[i] >= 0 ? brackets.inside : brackets.outside)[i] = middles[i];
  }
  return std::move(brackets.inside);
}

/// Even steps over the data, then growing ones far beyond it, and shrinking ones towards 0 for curves of ln x.
Numbers search_grid(const Range& range) {
  constexpr int steps = 256;
  Numbers grid{0};
  for (int i = 0; i <= steps; ++i) grid.push_back(range.at(static_cast<double>(i) / steps));
  const double width = range.is_constant() ? range.magnitude() : range.max - range.min;
  for (int i = -16; i <= 120; ++i) {
    const double ratio = i <= 80 ? std::exp2(i / 2.0) : std::exp2(40 + 20 * (i - 80));
    grid.insert(grid.end(), {range.min - width * ratio, range.max + width * ratio});
    if (i > 0) grid.push_back(range.magnitude() / ratio);
  }
  return sorted_distinct(grid);
}

/// The fitted curve on a grid that includes its turning points, so that it is monotone within each cell.
struct CurveTable {
  const LeastSquares& fit;
  Numbers x;
  Numbers y;

  explicit CurveTable(const Regression& regression)
      : fit(regression.fit), x(search_grid(regression.sample.x_ranges[0])), y(heights(x)) {
    Brackets turns;
    Numbers nudges;
    for (int i = 1; i + 1 < count_of(x); ++i) {
      const bool is_peak = y[i] > y[i - 1] && y[i] >= y[i + 1];
      const bool is_trough = y[i] < y[i - 1] && y[i] <= y[i + 1];
      if (!is_peak && !is_trough) continue;
      turns.add(x[i - 1], x[i + 1]);
      nudges.push_back((x[i + 1] - x[i - 1]) * (is_peak ? 1e-4 : -1e-4));
    }
    const Numbers turning_points = bisect(std::move(turns), [&](const Numbers& at) {
      Numbers before = at;
      Numbers after = at;
      for (int i = 0; i < count_of(at); ++i) {
        before[i] -= nudges[i];
        after[i] += nudges[i];
      }
      Numbers rises = heights(after);
      before = heights(before);
      for (int i = 0; i < count_of(at); ++i) rises[i] -= before[i];
      return rises;
    });
    x.insert(x.end(), turning_points.begin(), turning_points.end());
    x = sorted_distinct(x);
    y = heights(x);
  }

  /// Whether the curve reaches `target` from grid point `cell` up to, but not at, the next. Where it lies flat at
  /// that height, as it does in doubles along an asymptote, no one x is the answer.
  [[nodiscard]] bool crosses(int cell, double target) const {
    if (cell < 0 || cell + 1 >= count_of(x)) return false;
    const auto misses = [&](int point) { return point < 0 || point >= count_of(y) || y[point] != target; };
    // Two neighbours may share the height at a turning point.
    if (y[cell] == target) return misses(cell - 1) && misses(cell + 2);
    return (y[cell] < target && target < y[cell + 1]) || (y[cell] > target && target > y[cell + 1]);
  }

  /// The x in each cell at which the curve reaches its target.
  [[nodiscard]] Numbers solve(const std::vector<int>& cells, const Numbers& targets) const {
    Brackets brackets;
    for (int i = 0; i < count_of(cells); ++i) {
      const int cell = cells[i];
      const int other = y[cell] == targets[i] ? cell : cell + 1;
      const bool rises = y[other] > y[cell];
      brackets.add(x[rises ? other : cell], x[rises ? cell : other]);
    }
    return bisect(std::move(brackets), [&](const Numbers& at) {
      Numbers excess = heights(at);
      for (int i = 0; i < count_of(at); ++i) excess[i] -= targets[i];
      return excess;
    });
  }

  /// The cell that holds this x.
  [[nodiscard]] int cell_of(double value) const {
    return static_cast<int>(std::ranges::upper_bound(x, value) - x.begin()) - 1;
  }

  [[nodiscard]] Numbers heights(const Numbers& at) const { return fit.predict({{at}}); }
};

/// How far inside the prediction band `y` lies at each point; negative outside it.
Numbers band_margins(const BandMaker& maker, const Numbers& at, double y) {
  Bands bands = maker.at({{at}});
  for (int i = 0; i < count_of(at); ++i) {
    bands.fitted[i] = std::fmin(y - bands.prediction_lower[i], bands.prediction_upper[i] - y);
  }
  return std::move(bands.fitted);
}

/// Walks from a solution, in direction −1 or 1, to where y first leaves the band.
Statistic band_crossing(const CurveTable& table, const BandMaker& maker, double x, double y, int direction) {
  if (!maker.prediction_margin) return maker.prediction_margin;
  const auto margins = [&](const Numbers& at) { return band_margins(maker, at, y); };
  if (std::isnan(margins({x})[0])) return undefined::needs_weight;
  const Numbers on_grid = margins(table.x);
  double inside = x;
  for (int i = table.cell_of(x) + (direction > 0 ? 1 : 0); i >= 0 && i < count_of(on_grid); i += direction) {
    if (on_grid[i] < 0) return bisect({{inside}, {table.x[i]}}, margins)[0];
    inside = table.x[i];
  }
  return Statistic::unbounded(direction);
}

}  // namespace

Inversion invert(const Regression& regression, Column readings, Column deviations, IntervalOptions options) {
  double sum = 0;
  double variances = 0;
  options.readings = 0;
  for (int i = 0; i < count_of(readings); ++i) {
    if (std::isnan(readings[i])) continue;
    ++options.readings;
    sum += readings[i];
    variances += deviations.empty() ? missing : square(deviations[i]);
  }
  const double y = options.reading = sum / options.readings;
  options.deviation = std::sqrt(variances / options.readings);

  const CurveTable table(regression);
  const Range& range = regression.sample.x_ranges[0];
  std::vector<int> cells;
  for (int cell = 0; cell < count_of(table.x); ++cell) {
    if (table.crosses(cell, y)) cells.push_back(cell);
  }
  Numbers roots = table.solve(cells, Numbers(cells.size(), y));
  const auto distance = [&](double x) { return std::max({range.min - x, x - range.max, 0.0}); };
  double nearest = infinity;
  for (const double x : roots) nearest = std::min(nearest, distance(x));

  const BandMaker maker(regression, options);
  Inversion inversion{y, options.readings};
  for (const double x : roots) {
    if (distance(x) > nearest) continue;
    inversion.solutions.push_back(
        {x, band_crossing(table, maker, x, y, -1), band_crossing(table, maker, x, y, 1), nearest > 0});
  }
  if (nearest > 0 && !roots.empty()) inversion.notes.push_back({"extrapolation"});
  return inversion;
}

BackCalculation back_calculate(const Regression& regression, Column rows) {
  const CurveTable table(regression);
  const Rows& data = regression.dataset->rows();
  // The candidates for each row are the first crossing on each side of its own cell, and any in that cell.
  std::vector<int> owners;
  std::vector<int> cells;
  Numbers targets;
  for (int i = 0; i < count_of(rows); ++i) {
    const int row = static_cast<int>(rows[i]);
    const double x = data.x[0][row];
    if (!std::isfinite(x)) continue;
    const auto consider = [&](int cell) {
      if (!table.crosses(cell, data.y[row])) return false;
      owners.push_back(i);
      cells.push_back(cell);
      targets.push_back(data.y[row]);
      return true;
    };
    const int own = table.cell_of(x);
    consider(own);
    for (const int direction : {-1, 1}) {
      int cell = own + direction;
      while (cell >= 0 && cell < count_of(table.x) && !consider(cell)) cell += direction;
    }
  }
  const Numbers roots = table.solve(cells, targets);
  BackCalculation result{Numbers(rows.size(), missing), Numbers(rows.size(), missing)};
  for (int j = 0; j < count_of(roots); ++j) {
    const int i = owners[j];
    const double x = data.x[0][static_cast<int>(rows[i])];
    if (std::abs(result.x[i] - x) <= std::abs(roots[j] - x)) continue;
    result.x[i] = roots[j];
    result.relative_error[i] = finite_or_missing((roots[j] - x) / x);
  }
  return result;
}

}  // namespace r2lab
