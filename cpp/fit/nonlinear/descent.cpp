// Levenberg–Marquardt on the shape alone, with the linear parameters projected out (Golub and Pereyra 1973, with the
// Jacobian of Kaufman 1975). That straightens the long curved valleys of partial curves.
#include "fit/nonlinear/descent.hpp"

#include <Eigen/LU>

namespace r2lab {
namespace {

/// A fit takes about ten steps. Only one that creeps off needs more, and on many rows nobody can wait for that.
int max_steps(const Points& points) { return count_of(points.u) > 50'000 ? 40 : 150; }

/// A step this small, relative to the shape, is the last. Convergence is faster than linear by then.
constexpr double final_step = 1e-8;
/// Rounding may keep steps from getting so small; below this size, one that fails to shrink is the last.
constexpr double noisy_step = 1e-6;
/// The least share of a column's squared norm that elimination may leave; less is rounding.
constexpr double min_pivot = 1e-13;
/// The least share of Σw·y² by which doubling the shape must be able to change the error.
constexpr double min_effect = 1e-20;

/// The columns whose products are summed. Those that a curve lacks stay 0.
enum Term { constant, height, first_slope, second_slope, residual, term_count };
using Products = Eigen::Matrix<double, term_count, term_count>;

double size_of(const Shape& shape) { return shape.cwiseAbs().maxCoeff(); }

/// The upper triangle of the weighted Gram matrix.
Products products_of(const Curve& curve, const Points& points, const Trial& guess, int slopes) {
  Products products = Products::Zero();
  Tangents tangents;
  Values ones;
  Values residuals;
  Values weighted;
  const std::array<const Values*, term_count> columns{curve.has_floor ? &ones : nullptr, &tangents[0],
                                                      slopes > 0 ? &tangents[1] : nullptr,
                                                      slopes > 1 ? &tangents[2] : nullptr, &residuals};
  for_each_slice(count_of(points.u), [&](Slice slice) {
    const auto part = [&](const Numbers& values) { return Values::Map(&values[slice.first], slice.count); };
    curve.evaluate(part(points.u), guess.shape, tangents);
    if (curve.has_floor) ones.setOnes(slice.count);
    residuals = part(points.y) - guess.floor - guess.amplitude * tangents[0];
    for (int i = 0; i < term_count; ++i) {
      if (columns[i] == nullptr) continue;
      const Values& left = points.weights.empty() ? *columns[i] : weighted = *columns[i] * part(points.weights);
      for (int j = i; j < term_count; ++j) {
        if (columns[j] != nullptr) products(i, j) += (left * *columns[j]).sum();
      }
    }
  });
  return products;
}

/// Regresses the later columns on this one.
void eliminate(Products& products, int pivot) {
  for (int i = pivot + 1; i < term_count; ++i) {
    const double multiple = products(pivot, i) / products(pivot, pivot);
    for (int j = i; j < term_count; ++j) products(i, j) -= multiple * products(pivot, j);
  }
}

/// Gauss–Newton converges slowly, or circles, when the residuals are large. Once the error falls by little, the
/// curvature along the last step is taken from the change in the gradient instead (Fletcher and Xu 1987).
void correct_curvature(const Trial& before, Trial& after) {
  const Shape step = after.shape - before.shape;
  const Shape change = before.descent - after.descent;
  const Shape modelled = after.curvature * step;
  if (after.sse < 0.8 * before.sse || !(change.dot(step) > 1e-3 * modelled.dot(step))) return;
  after.curvature += change * change.transpose() / change.dot(step);
  after.curvature -= modelled * modelled.transpose() / modelled.dot(step);
}

Shape step_from(const Trial& trial, double damping) {
  Eigen::Matrix2d damped = trial.curvature;
  damped.diagonal() *= 1 + damping;
  return damped.inverse() * trial.descent;
}

}  // namespace

Points::Points(const Curve& curve, const Sample& sample)
    : u(sample.count()), y(sample.count()), weights(sample.weights.size()) {
  const Axis response = Axis::linear(sample.y, sample.y_range, curve.has_floor);
  const double scale = response.scale();
  const double weight_scale = std::ldexp(1.0, -sample.weight_exponent);
  for_each_slice(sample.count(), [&](Slice slice) {
    const auto part = [&](auto& values) { return Values::Map(&values[slice.first], slice.count); };
    part(u) = curve.coordinate.of(slice.of(sample.x[0]));
    Values squares = (part(y) = part(sample.y) * scale - response.centre * scale).square();
    if (!weights.empty()) squares *= part(weights) = part(sample.weights) * weight_scale;
    total += squares.sum();
  });
}

Trial project(const Curve& curve, const Points& points, const Trial& guess, bool with_slopes) {
  Products products = products_of(curve, points, guess, with_slopes ? curve.shape_size : 0);
  const Eigen::Matrix<double, term_count, 1> norms = products.diagonal();
  Trial trial{.shape = guess.shape};
  if (curve.has_floor) eliminate(products, constant);
  if (!(products(height, height) > std::sqrt(min_pivot) * norms[height]) || !products.allFinite()) return trial;
  eliminate(products, height);

  const double change = products(height, residual) / products(height, height);
  trial.amplitude = guess.amplitude + change;
  if (curve.has_floor) {
    trial.floor = guess.floor + (products(constant, residual) - change * products(constant, height)) / norms[constant];
  }
  trial.sse = std::max(products(residual, residual), 0.0);
  if (!with_slopes) return trial;

  const double gain = square(trial.amplitude);
  trial.descent = trial.amplitude * products.block<2, 1>(first_slope, residual);
  trial.curvature(0, 0) = gain * products(first_slope, first_slope);
  if (curve.shape_size == 2) {
    trial.curvature(0, 1) = trial.curvature(1, 0) = gain * products(first_slope, second_slope);
    trial.curvature(1, 1) = gain * products(second_slope, second_slope);
  }
  trial.identifiable = true;
  for (int term = first_slope; term < first_slope + curve.shape_size; ++term) {
    const double pivot = products(term, term);
    trial.identifiable &=
        pivot > min_pivot * norms[term] && gain * pivot * square(1 + size_of(trial.shape)) > min_effect * points.total;
    eliminate(products, term);
  }
  return trial;
}

Trial descend(const Curve& curve, const Points& points, const Trial& start) {
  Trial current = project(curve, points, start, true);
  // Without a guess at the amplitude, the error came from a subtraction that loses a small one.
  if (start.amplitude == 0) current = project(curve, points, current, true);
  double damping = 0;
  double last_length = infinity;
  for (int count = 0; count < max_steps(points) && current.identifiable; ++count) {
    const double reach = 1 + size_of(current.shape);
    const Shape full_step = step_from(current, 0);
    const double length = size_of(full_step) / reach;
    if (length <= final_step || (length <= noisy_step && length >= last_length)) {
      current.shape += full_step;
      current.converged = true;
      break;
    }
    last_length = length;

    const Shape step = step_from(current, damping);
    const double overreach = size_of(step) / reach;
    if (overreach < epsilon) break;
    Trial next = current;
    next.shape += step / std::max(1.0, 2 * overreach);
    next = project(curve, points, next, true);
    const double rounding = 16 * epsilon * std::sqrt(current.sse * points.total);
    if (next.sse <= current.sse + rounding) {
      correct_curvature(current, next);
      current = next;
      damping /= 5;
    } else {
      // The least damping that tells on the weakest direction, which may be far weaker than the diagonal.
      const double weakest = current.curvature.determinant() / current.curvature.diagonal().prod();
      damping = std::max({4 * damping, weakest / 2, weakest * 2 * overreach});
    }
  }
  return current;
}

}  // namespace r2lab
