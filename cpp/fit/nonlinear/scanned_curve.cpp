#include "fit/nonlinear/scanned_curve.hpp"

#include "expression/evaluate.hpp"

namespace r2lab {
namespace {

Shape padded(const Vector& shape) { return {shape[0], shape.size() > 1 ? shape[1] : 0}; }

}  // namespace

Coordinate Coordinate::linear(double start, double end) {
  const Axis axis{.centre = start, .exponent = exponent_of(std::max(std::abs(start), std::abs(end)))};
  return {axis, end * axis.scale() - start * axis.scale()};
}

Coordinate Coordinate::log(const Sample& sample) {
  const double largest = sample.x_ranges[0].max;
  double least = largest;
  for (const double x : sample.x[0]) least = x > 0 && x < least ? x : least;
  return {{.centre = least, .logarithmic = true}, log_ratio(largest, least)};
}

Values Coordinate::of(Column x) const {
  BlockColumn working;
  axis.load(x, working);
  Values u = Values::Map(working.hi.data(), count_of(x)) / width;
  if (axis.logarithmic) std::replace(u.begin(), u.end(), -infinity, at_zero);
  return u;
}

Coefficient coefficient(double value, int exponent, std::initializer_list<double> gradient) {
  Coefficient result{value, exponent, {}};
  for (const double slope : gradient) result.gradient.push_back({slope});
  return result;
}

Coefficient exponentiated(Coefficient logarithm) {
  const double value = std::exp(logarithm.value);
  Coefficient result = std::move(logarithm);
  result.value = std::isnormal(value) ? std::frexp(value, &result.exponent) : missing;
  for (Wide& slope : result.gradient) slope = slope * Wide{result.value};
  return result;
}

Values exponential_of(Values values) {
  expression::exponentiate(values);
  return values;
}

ScannedCurve::ScannedCurve(const Coordinate& coordinate, int shape_size, bool with_floor) : coordinate(coordinate) {
  term_count = with_floor ? 2 : 1;
  has_floor = with_floor;
  typical = Vector::Ones(shape_size);
}

Grid ScannedCurve::coordinates(const Rows& rows, Slice slice) const { return coordinate.of(slice.of(rows.x[0])); }

void ScannedCurve::evaluate(const Eigen::Ref<const Grid>& u, const Vector& shape, const Vector* amplitudes,
                            Eigen::Ref<Grid> columns) const {
  const int height = term_count - 1;
  Tangents tangents;
  unit_curve(u.col(0), padded(shape), tangents);
  if (has_floor) columns.col(0).setOnes();
  columns.col(height) = tangents[0];
  for (int j = 1; amplitudes != nullptr && j <= shape_size(); ++j) {
    columns.col(height + j) = (*amplitudes)[height] * tangents[j];
  }
  columns.col(columns.cols() - 1).setZero();
}

Parameters ScannedCurve::parameters(const Solution& solution, const Vector& shape, std::optional<double> origin) const {
  return coefficients(solution, padded(shape), origin);
}

}  // namespace r2lab
