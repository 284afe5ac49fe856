// Levenberg–Marquardt on the shape alone, with the linear parameters projected out (Golub and Pereyra 1973, with the
// Jacobian of Kaufman 1975). That straightens the long curved valleys of partial curves.
#include "fit/nonlinear/descent.hpp"

#include <Eigen/Cholesky>

namespace r2lab {
namespace {

/// Rounding may keep steps from getting as small as asked; below this size, they end once several fail to shrink.
constexpr double noisy_step = 1e-6;
constexpr int noisy_tries = 6;
constexpr double short_step = 1e-3;
/// The least share of Σw·y² by which doubling a shape parameter must be able to change the error.
constexpr double min_effect = 1e-20;

/// The Gauss–Newton model of the error: a step s lowers it by 2·descent·s − sᵀ·curvature·s. Steps are measured in
/// each parameter's typical size.
struct Slope {
  Vector descent;
  Eigen::MatrixXd curvature;
  /// How far rounding can move the error.
  double rounding = 0;
  /// The least share of its curvature that a parameter does not have in common with those before it.
  double weakest = 1;
  /// Whether the data tells this shape from its neighbours. It cannot where a fit has run off towards infinity.
  bool is_identifiable = false;
};

/// Writes the columns of `factorize`, without weights.
void load(const Curve& curve, const Points& points, Slice slice, const Vector& shape, const Vector* amplitudes,
          Eigen::Ref<Grid> columns) {
  curve.evaluate(points.u.middleRows(slice.first, slice.count), shape, amplitudes, columns);
  auto rest = columns.col(columns.cols() - 1);
  rest = points.y.segment(slice.first, slice.count) - rest;
  for (int j = 0; amplitudes != nullptr && j < curve.term_count; ++j) rest -= (*amplitudes)[j] * columns.col(j);
}

/// Adds to the trial's amplitudes what the terms explain of the last column, and takes the rest as its error.
void solve(const Curve& curve, const Points& points, const Triangle& triangle, Trial& trial) {
  const int terms = curve.term_count;
  const int last = count_of(triangle.scales()) - 1;
  const double scale = triangle.scales()[last];
  trial.column_scales = triangle.scales();
  trial.amplitudes += triangle.solve(terms, last).cwiseProduct(triangle.scales().head(terms)) / scale;
  trial.sse = square(triangle.r().col(last).tail(last + 1 - terms).norm() * (points.scale / scale));
  bool is_solved = trial.amplitudes.allFinite() && std::isfinite(trial.sse);
  for (int j = 0; j < terms; ++j) is_solved &= triangle.independence(j) > min_term_independence;
  if (!is_solved) trial.sse = infinity;
}

Vector reach_of(const Curve& curve, const Trial& trial) {
  return trial.shape.cwiseQuotient(curve.typical).array().abs() + 1;
}

/// Also refines the trial's amplitudes and error, from its residuals.
Slope slope_at(const Curve& curve, const Points& points, Trial& trial) {
  if (trial.sse == infinity) return {};
  const int terms = curve.term_count;
  const int size = curve.shape_size();
  const Triangle triangle = factorize(curve, points, trial.shape, &trial.amplitudes);
  solve(curve, points, triangle, trial);
  Vector units = points.scale / triangle.scales().array();
  units.segment(terms, size).array() *= curve.typical.array();
  const Eigen::MatrixXd r = triangle.r() * units.asDiagonal();
  const auto jacobian = r.block(terms, terms, size, size);

  Slope slope{jacobian.transpose().lazyProduct(r.col(terms + size).segment(terms, size)),
              jacobian.transpose().lazyProduct(jacobian)};
  // Large terms that cancel leave more rounding than y's own size would.
  double largest = points.total;
  for (int j = 0; j < terms; ++j) largest = std::max(largest, (r.col(j) * trial.amplitudes[j]).squaredNorm());
  slope.rounding = 16 * epsilon * std::sqrt(trial.sse * largest);
  slope.is_identifiable = trial.sse < infinity;
  const Vector reach = reach_of(curve, trial);
  for (int j = 0; j < size; ++j) {
    slope.weakest = std::min(slope.weakest, square(jacobian(j, j)) / slope.curvature(j, j));
    slope.is_identifiable &= triangle.independence(terms + j) > min_independence &&
                             square(jacobian(j, j) * reach[j]) > min_effect * points.total;
  }
  return slope;
}

/// Gauss–Newton converges slowly, or circles, when the residuals are large. Once the error falls by little, the
/// curvature along the last step is taken from the change in the gradient instead (Fletcher and Xu 1987).
void correct_curvature(const Slope& before, const Vector& step, Slope& after) {
  const Vector change = before.descent - after.descent;
  const Vector modelled = after.curvature.lazyProduct(step);
  if (change.dot(step) > 1e-3 * modelled.dot(step)) {
    after.curvature += change.lazyProduct(change.transpose()) / change.dot(step);
    after.curvature -= modelled.lazyProduct(modelled.transpose()) / modelled.dot(step);
  }
}

Vector step_from(const Slope& slope, double damping) {
  Eigen::MatrixXd damped = slope.curvature;
  damped.diagonal() *= 1 + damping;
  return damped.ldlt().solve(slope.descent);
}

/// A step against the shape itself or, where that is less, the change that would move the curve by all of y.
double relative_length(const Vector& step, const Vector& reach, const Slope& slope, const Points& points) {
  const Eigen::ArrayXd resolution = (points.total / slope.curvature.diagonal().array()).sqrt();
  return ((step.array().abs() - 2 * epsilon * reach.array()) / reach.array().min(resolution)).maxCoeff();
}

}  // namespace

Points::Points(const Curve& curve, const Sample& sample) : u(sample.count(), sample.x.size()) {
  const Axis response = Axis::linear(sample.y, sample.y_range, curve.has_floor);
  for_each_slice(sample.count(),
                 [&](Slice slice) { u.middleRows(slice.first, slice.count) = curve.coordinates(sample, slice); });
  y = Eigen::ArrayXd::Map(sample.y.data(), sample.count()) - response.centre;
  roots =
      (Eigen::ArrayXd::Map(sample.weights.data(), count_of(sample.weights)) * std::ldexp(1.0, -sample.weight_exponent))
          .sqrt();
  scale = response.scale();
  total = sample.weights.empty() ? (y * scale).square().sum() : (y * scale * roots).square().sum();
}

Triangle factorize(const Curve& curve, const Points& points, const Vector& shape, const Vector* amplitudes) {
  Triangle triangle(curve.term_count + (amplitudes == nullptr ? 0 : curve.shape_size()) + 1);
  for_each_slice(points.count(), [&](Slice slice) {
    Eigen::Ref<Grid> columns = triangle.next(slice.count);
    load(curve, points, slice, shape, amplitudes, columns);
    if (points.roots.size() > 0) columns.colwise() *= points.roots.segment(slice.first, slice.count);
    triangle.absorb();
  });
  return triangle;
}

Grid columns_of(const Curve& curve, const Points& points, const Trial& trial) {
  Grid columns(points.count(), curve.term_count + curve.shape_size() + 1);
  for_each_slice(points.count(), [&](Slice slice) {
    load(curve, points, slice, trial.shape, &trial.amplitudes, columns.middleRows(slice.first, slice.count));
  });
  return columns;
}

Trial project(const Curve& curve, const Points& points, const Vector& shape) {
  Trial trial{shape, Vector::Zero(curve.term_count)};
  solve(curve, points, factorize(curve, points, shape, nullptr), trial);
  return trial;
}

Trial descend(const Curve& curve, const Points& points, const Vector& start, Effort effort) {
  // A fit takes about ten steps. Only one that creeps off needs more, and on many rows nobody can wait for that.
  const int steps = std::min(effort.steps, points.count() > 50'000 ? 40 : effort.steps);
  Trial current = project(curve, points, start);
  Slope slope = slope_at(curve, points, current);
  double damping = 0;
  double least_length = infinity;
  int tries = 0;
  for (int count = 0; count < steps && slope.is_identifiable; ++count) {
    const Vector reach = reach_of(curve, current);
    const double length = relative_length(step_from(slope, 0), reach, slope, points);
    tries = length < least_length ? 0 : tries + 1;
    least_length = std::min(least_length, length);
    current.converged = length <= effort.tolerance || (length <= noisy_step && tries >= noisy_tries);
    if (current.converged) break;

    Vector step = step_from(slope, damping);
    const double overreach = step.cwiseQuotient(reach).cwiseAbs().maxCoeff();
    if (overreach < epsilon && length > noisy_step) break;
    step /= std::max(1.0, 2 * overreach);
    Trial next = current;
    next.shape += step.cwiseProduct(curve.typical);
    // A lone amplitude only scales the slopes, so after a short step the old one serves. That spares a pass.
    const bool is_short = length < short_step && curve.term_count == (curve.has_floor ? 2 : 1) && !curve.has_offset;
    if (!is_short) next = project(curve, points, next.shape);
    Slope next_slope;
    if (is_short || next.sse <= current.sse + slope.rounding) next_slope = slope_at(curve, points, next);
    if (next.sse <= current.sse + slope.rounding) {
      const Slope before = std::exchange(slope, std::move(next_slope));
      if (next.sse > 0.8 * current.sse && slope.is_identifiable) correct_curvature(before, step, slope);
      current = std::move(next);
      damping /= 5;
    } else {
      // The least damping that tells on the weakest direction, which may be far weaker than the diagonal.
      damping = std::max({4 * damping, slope.weakest / 2, slope.weakest * 2 * overreach});
    }
  }
  current.is_stuck = !current.converged && slope.is_identifiable && damping > 1e3;
  return current;
}

bool is_better(const Trial& trial, const Trial& other) {
  const auto handicapped = [](const Trial& one) { return one.sse * (one.converged ? 1 : 1 + 1e-9); };
  return handicapped(trial) < handicapped(other);
}

Trial polish_best(const Curve& curve, const Points& points, std::vector<Trial> ends) {
  constexpr int max_finalists = 3;
  std::ranges::sort(ends, is_better);
  Trial best;
  for (int i = 0, finalists = 0; i < count_of(ends) && finalists < max_finalists; ++i) {
    if (i > 0 && best.converged && ends[i].sse <= ends[i - 1].sse * (1 + 1e-6)) continue;
    if (best.converged && ends[i].sse > 1.2 * ends[0].sse) break;
    best = std::min(best, descend(curve, points, ends[i].shape), is_better);
    ++finalists;
  }
  return best;
}

}  // namespace r2lab
