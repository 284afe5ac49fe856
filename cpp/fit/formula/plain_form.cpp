// Changes signs and turns phases, and keeps each change that leaves the error as it was and reads more plainly.
#include "fit/formula/plain_form.hpp"

#include <numbers>

namespace r2lab {
namespace {

/// The change in a phase's parameter that turns its angle by a quarter.
double quarter_turn(const FormulaCurve& curve, const Effect& phase, const Vector& shape) {
  return std::numbers::pi / 2 / std::abs(curve.value_of(phase, shape, curve.middle));
}

/// The amplitude whose name holds one of these words, or NaN.
double amplitude_called(const FormulaCurve& curve, const Trial& trial, std::initializer_list<std::string_view> words) {
  for (int j = 0; j < curve.term_count; ++j) {
    const std::string& name = curve.parts.formula.parameters[curve.parts.amplitudes[j]];
    if (std::ranges::any_of(words, [&](auto word) { return name.find(word) != name.npos; })) return trial.amplitudes[j];
  }
  return missing;
}

/// A Top below its Bottom is worst. Then a negative width or frequency counts, then a negative amplitude, then the size
/// of a phase.
double oddness(const FormulaCurve& curve, const Trial& trial) {
  Eigen::ArrayXd costs = 2 * (trial.shape.array() < 0).cast<double>();
  for (const Effect& phase : curve.phases) {
    costs[phase.place] = 0.1 * std::atan(std::abs(trial.shape[phase.place]) / quarter_turn(curve, phase, trial.shape));
  }
  const int floors = curve.has_floor ? 1 : 0;
  const bool is_upside_down = amplitude_called(curve, trial, {"top", "Top", "max", "Max"}) <
                              amplitude_called(curve, trial, {"bottom", "Bottom", "min", "Min"});
  return (is_upside_down ? 10 : 0) + costs.sum() +
         (trial.amplitudes.tail(curve.term_count - floors).array() < 0).cast<double>().sum();
}

/// The shape itself, and with each phase brought within half a turn of 0 and then moved by quarter turns.
void add_turns(const FormulaCurve& curve, const Vector& shape, std::vector<Vector>& shapes) {
  shapes.push_back(shape);
  for (const Effect& phase : curve.phases) {
    const double quarter = quarter_turn(curve, phase, shape);
    for (const int quarters : {0, 1, 2, 3}) {
      double& value = shapes.emplace_back(shape)[phase.place];
      value = std::remainder(value + quarters * quarter, 4 * quarter);
    }
  }
}

std::vector<Vector> neighbours(const FormulaCurve& curve, const Vector& shape) {
  std::vector<Vector> shapes;
  add_turns(curve, shape, shapes);
  for (int first = 0; first < shape.size(); ++first) {
    for (int second = 0; second < shape.size(); ++second) {
      // A second sign changes only along with one that is negative.
      if (second != first && shape[first] > 0) continue;
      Vector flipped = shape;
      flipped[first] = -shape[first];
      flipped[second] = -shape[second];
      add_turns(curve, flipped, shapes);
    }
  }
  // The user's starts have chosen among the forms.
  std::erase_if(shapes, [&](const Vector& changed) {
    for (int place = 0; place < shape.size(); ++place) {
      if (changed[place] != shape[place] && !std::isnan(curve.start_of(place))) return true;
    }
    return false;
  });
  return shapes;
}

}  // namespace

Vector plain_form(const FormulaCurve& curve, const Points& points, const Vector& shape) {
  Trial plainest = project(curve, points, shape);
  const double sse = plainest.sse;
  for (bool has_changed = sse < infinity; has_changed;) {
    has_changed = false;
    for (const Vector& neighbour : neighbours(curve, plainest.shape)) {
      const Trial trial = project(curve, points, neighbour);
      const bool is_same_curve = std::abs(std::sqrt(trial.sse) - std::sqrt(sse)) <= 1e-10 * std::sqrt(points.total);
      if (!is_same_curve || oddness(curve, trial) > oddness(curve, plainest) - 1e-9) continue;
      plainest = trial;
      has_changed = true;
    }
  }
  return plainest.shape;
}

}  // namespace r2lab
