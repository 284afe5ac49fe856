#include "fit/formula/starts.hpp"

#include <numbers>
#include <numeric>

#include "fit/formula/periodogram.hpp"

namespace r2lab {
namespace {

/// The gap between neighbouring values that this share of the gaps is below.
double gap_at(const Eigen::ArrayXd& x, double share) {
  Numbers gaps(x.begin(), x.end());
  std::ranges::sort(gaps);
  std::adjacent_difference(gaps.begin(), gaps.end(), gaps.begin());
  gaps[0] = 0;
  std::erase(gaps, 0.0);
  std::ranges::sort(gaps);
  return gaps.empty() ? 1 : gaps[static_cast<int>(share * count_of(gaps))];
}

}  // namespace

Starts::Starts(const FormulaCurve& curve, const Points& all, const Points& few)
    : curve_(curve), all_(all), few_(few), highest_frequencies_(all.u.cols()), misses_((few.y - few.y.mean()).abs()) {
  for (const auto& x : few.u.colwise()) least_gaps_.push_back(gap_at(x, 0));
  // Half a turn in each gap is the limit for even x. Uneven x shows more, so the narrower gaps count.
  for (const Effect& effect : curve.frequencies) {
    double& highest = highest_frequencies_[effect.variable];
    if (highest == 0) highest = std::numbers::pi / gap_at(all.u.col(effect.variable), 0.25);
  }
  listen(all.y, data_frequencies_);
  residual_frequencies_ = data_frequencies_;
}

void Starts::listen(const Eigen::ArrayXd& y, std::vector<Numbers>& found) const {
  found.resize(all_.u.cols());
  for (int variable = 0; variable < count_of(found); ++variable) {
    const double highest = highest_frequencies_[variable];
    if (highest == 0 || curve_.ranges[variable].is_constant()) continue;
    found[variable] = strongest_frequencies(all_.u.col(variable), y * all_.scale, highest);
  }
}

void Starts::aim(const Trial& trial) {
  misses_ = columns_of(curve_, few_, trial).rightCols(1).abs();
  if (curve_.frequencies.empty()) return;
  const Eigen::ArrayXd residuals = columns_of(curve_, all_, trial).rightCols(1);
  if (residuals.allFinite()) listen(residuals, residual_frequencies_);
}

bool Starts::is_alias(const Vector& shape) const {
  return std::ranges::any_of(curve_.frequencies, [&](const Effect& effect) {
    return std::abs(curve_.value_of(effect, shape, curve_.middle)) > highest_frequencies_[effect.variable];
  });
}

/// Evenly in the logarithm.
double Starts::between(double low, double high) { return low * std::pow(high / low, random_.uniform()); }

/// A distance over which the curve might change: mostly near the span, but anything from the least gap to far past x.
double Starts::length(int variable) {
  const Range& range = curve_.ranges[variable];
  const double span = std::max(range.max - range.min, least_gaps_[variable]);
  if (pick(5) < 3) return between(span / 50, 3 * span);
  return between(least_gaps_[variable], 30 * std::max(range.magnitude(), span));
}

/// Near a point, with a liking for those that the curve misses; now and then far from any.
Numbers Starts::place() {
  int row = pick(few_.count());
  for (int rivals = pick(2) * static_cast<int>(between(1, 2 * few_.count())); rivals > 0; --rivals) {
    const int rival = pick(few_.count());
    if (misses_[rival] > misses_[row]) row = rival;
  }
  const bool is_far = pick(5) == 0;
  Numbers point;
  for (int variable = 0; variable < few_.u.cols(); ++variable) {
    const double distance = is_far ? 4 * length(variable) : least_gaps_[variable];
    point.push_back(few_.u(row, variable) + (random_.uniform() - 0.5) * distance);
  }
  return point;
}

/// Mostly a peak of a periodogram, or half of one, since cos² swings twice as fast as its angle.
double Starts::frequency(int variable) {
  const Numbers& peaks = (pick(2) == 0 ? data_frequencies_ : residual_frequencies_)[variable];
  if (peaks.empty() || pick(4) == 0)
    return std::min(std::numbers::pi / length(variable), highest_frequencies_[variable] / 2);
  return peaks[pick(1 + pick(count_of(peaks)))] / (pick(5) == 0 ? 2 : 1);
}

/// One for each effect. Two sines that are multiplied swing at the sum and the difference of their frequencies, so now
/// and then two effects share out the two strongest peaks in that way.
Numbers Starts::frequencies() {
  const std::vector<Effect>& effects = curve_.frequencies;
  Numbers drawn;
  for (const Effect& effect : effects) drawn.push_back(frequency(effect.variable));
  if (count_of(effects) < 2 || pick(4) > 0) return drawn;
  const int first = pick(count_of(effects) - 1);
  const Numbers& peaks = data_frequencies_[effects[first].variable];
  if (count_of(peaks) < 2) return drawn;
  drawn[first] = (peaks[0] + peaks[1]) / 2;
  drawn[first + 1] = std::abs(peaks[0] - peaks[1]) / 2;
  return drawn;
}

/// Moves the effect's parameter, by Newton's method, until its part has this value. It stays as it is if none does.
void Starts::solve(const Effect& effect, Column point, double target, Vector& shape) const {
  Vector moved = shape;
  double& value = moved[effect.place];
  const double first_miss = std::abs(curve_.value_of(effect, moved, point) - target);
  for (int step = 0; step < 12 && std::isfinite(value); ++step) {
    const double miss = curve_.value_of(effect, moved, point) - target;
    if (std::abs(miss) < 1e-6 * first_miss) {
      shape = moved;
      return;
    }
    const double nudge = 1e-4 * (std::abs(value) + curve_.typical[effect.place]);
    value += nudge;
    value -= nudge * (1 + miss / (curve_.value_of(effect, moved, point) - target - miss));
  }
}

/// Sets a frequency through its parameter, of which it is taken to be a power, as ω, 2πf and 2π/T are.
void Starts::tune(const Effect& effect, double frequency, Vector& shape) const {
  double& value = shape[effect.place] = std::abs(shape[effect.place]);
  const double before = std::abs(curve_.value_of(effect, shape, curve_.middle));
  value *= 2;
  const double after = std::abs(curve_.value_of(effect, shape, curve_.middle));
  const double factor = std::pow(frequency / after, 1 / std::log2(after / before));
  if (std::isnormal(factor)) value *= factor;
}

Vector Starts::redraw(Vector shape, std::vector<int> places) {
  std::erase_if(places, [&](int place) { return !std::isnan(curve_.start_of(place)); });
  const auto is_drawn = [&](const Effect& effect) { return std::ranges::count(places, effect.place) > 0; };
  Numbers lengths(few_.u.cols());
  for (const int place : places) {
    for (int variable = 0; variable < count_of(lengths); ++variable) lengths[variable] = length(variable);
    const double spread = pick(4) == 0 ? 30 : 3;
    shape[place] = curve_.size_of(place, lengths) * between(1 / spread, spread) * (pick(4) == 0 ? -1 : 1);
  }
  for (const Effect& effect : curve_.bases) {
    if (is_drawn(effect))
      solve(effect, curve_.middle, std::exp((pick(2) == 0 ? 1 : -1) / length(effect.variable)), shape);
  }
  const Numbers drawn = frequencies();
  for (int i = 0; i < count_of(drawn); ++i) {
    const Effect& effect = curve_.frequencies[i];
    if (!is_drawn(effect)) continue;
    Numbers point = curve_.middle;
    point[effect.variable] = curve_.ranges[effect.variable].at(effect.share.value_or(0.5));
    if (effect.share) {
      solve(effect, point, drawn[i] * between(0.6, 1.6), shape);
    } else {
      tune(effect, drawn[i], shape);
    }
  }
  // Not every sum is 0 near the data: K + x never is.
  for (const Effect& effect : curve_.anchors) {
    if (is_drawn(effect) && pick(3) > 0) solve(effect, place(), 0, shape);
  }
  return shape;
}

Vector Starts::draw() {
  std::vector<int> places(curve_.shape_size());
  std::iota(places.begin(), places.end(), 0);
  Vector given(curve_.shape_size());
  for (const int place : places) given[place] = curve_.start_of(place);
  return redraw(given, places);
}

Vector Starts::vary(const Vector& shape) {
  if (pick(2) == 0 && count_of(curve_.places_by_term) > 1) {
    return redraw(shape, curve_.places_by_term[pick(count_of(curve_.places_by_term))]);
  }
  return redraw(shape, {pick(curve_.shape_size()), pick(curve_.shape_size())});
}

}  // namespace r2lab
