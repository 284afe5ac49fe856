#include "fit/nonlinear/descent.hpp"

namespace r2lab {
namespace {

/// Why there is no smooth minimum: y is `flat`; the error has a `corner`; the curve has become a `step` that no more
/// than two x values feel; or it is `unbounded`, as when the data shows only the start of a curve that levels off.
Problem no_convergence(const Curve& curve, const Sample& sample, const Points& points, const Trial& end) {
  if (sample.y_range.is_constant()) return {"no_convergence", {{"reason", "flat"}}};
  if (end.is_stuck) return {"no_convergence", {{"reason", "corner"}}};
  bool is_step = false;
  if (std::isfinite(end.sse)) {
    const Grid slopes = columns_of(curve, points, end).middleCols(curve.term_count, curve.shape_size()).abs();
    for (const auto& slope : slopes.colwise()) {
      const double least = 1e-3 * slope.maxCoeff();
      Numbers feeling;
      for (int row = 0; row < points.count(); ++row) {
        if (slope[row] > least) feeling.push_back(points.u(row, 0));
      }
      is_step |= distinct_values(feeling, 3).size() < 3;
    }
  }
  return {"no_convergence", {{"reason", is_step ? "step" : "unbounded"}}};
}

/// The terms and slopes at the solution. A linear fit on these is one last Gauss–Newton step, and gives the standard
/// errors, leverages and bands just as it does for a linear model.
class TangentBasis : public Basis {
 public:
  TangentBasis(std::shared_ptr<const Curve> curve, Trial solution)
      : Basis(curve->term_count + curve->shape_size(), curve->has_floor),
        curve_(std::move(curve)),
        at_(std::move(solution)) {
    is_linear = false;
    has_offset = curve_->has_offset;
    if (has_intercept) at_.column_scales[0] = 1;
  }

  void fill(const Rows& rows, Slice slice, Block& block) const override {
    const Grid columns = evaluate(rows, slice);
    for (int j = 0; j < size; ++j) load(columns.col(j) * at_.column_scales[j], block[j]);
  }

  void fill_offset(const Rows& rows, Slice slice, BlockColumn& offset) const override {
    load(evaluate(rows, slice).col(size), offset);
  }

  /// A term's multiplier is its amplitude, and a slope's is the change in its shape parameter.
  [[nodiscard]] Parameters parameters(const Solution& solution, std::optional<double> origin) const override {
    const int terms = curve_->term_count;
    Vector gains = at_.column_scales.head(size);
    Solution amplitudes = solution;
    Vector shape = at_.shape;
    for (int j = 0; j < size; ++j) {
      if (j >= terms) gains[j] = std::ldexp(gains[j], solution.exponent);
      amplitudes.multipliers[j] = solution.multipliers[j] * Wide{gains[j]};
      if (j >= terms) shape[j - terms] += amplitudes.multipliers[j].hi;
    }
    Parameters parameters = curve_->parameters(amplitudes, shape, origin);
    for (Coefficient& coefficient : parameters.coefficients) {
      for (int j = 0; j < count_of(coefficient.gradient); ++j) {
        coefficient.gradient[j] = coefficient.gradient[j] * Wide{gains[j]};
      }
    }
    return parameters;
  }

  [[nodiscard]] Problem dependence(int /*function*/, const Sample& sample) const override {
    return no_convergence(*curve_, sample, Points(*curve_, sample), at_);
  }

  [[nodiscard]] SharedBasis refit(const Sample& sample) const override {
    const Points points(*curve_, sample);
    Trial end = descend(*curve_, points, at_.shape);
    if (!end.converged) end = curve_->search(points);
    return end.converged ? std::make_shared<TangentBasis>(curve_, end) : nullptr;
  }

 private:
  [[nodiscard]] Grid evaluate(const Rows& rows, Slice slice) const {
    Grid columns(slice.count, size + 1);
    curve_->evaluate(curve_->coordinates(rows, slice), at_.shape, &at_.amplitudes, columns);
    return columns;
  }

  static void load(const Eigen::ArrayXd& values, BlockColumn& column) {
    column.fill(0, count_of(values));
    std::ranges::copy(values, column.hi.begin());
  }

  std::shared_ptr<const Curve> curve_;
  Trial at_;
};

}  // namespace

Outcome<SharedBasis> fit_curve(std::shared_ptr<const Curve> curve, const Sample& sample) {
  const Points points(*curve, sample);
  const Trial best = curve->search(points);
  if (!best.converged) return no_convergence(*curve, sample, points, best);
  return SharedBasis(std::make_shared<TangentBasis>(std::move(curve), best));
}

}  // namespace r2lab
