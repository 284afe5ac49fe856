// Finds a formula's least error with no starting guess. Each round scores some dozens of drawn shapes, takes a few
// steps from the best, and follows the winner down. Every other round varies the best so far instead of starting anew.
#include "fit/formula/plain_form.hpp"
#include "fit/formula/starts.hpp"
#include "fit/formula/thin.hpp"

namespace r2lab {
namespace {

constexpr Effort glance{10, 1e-4};
constexpr Effort follow{80, 1e-6};
constexpr int best_drawn = 3;
constexpr int other_drawn = 1;
/// Rounds times rows times free parameters squared. It bounds the time of the largest formulas to a second or two.
constexpr double max_work = 2e6;

Trial run_round(const FormulaCurve& curve, const Points& points, Starts& starts, const Trial* varied) {
  std::vector<Trial> drawn(16 + 8 * std::min(curve.shape_size(), 6));
  for (Trial& trial : drawn)
    trial = project(curve, points, varied == nullptr ? starts.draw() : starts.vary(varied->shape));
  std::erase_if(drawn, [](const Trial& trial) { return trial.sse == infinity; });
  std::ranges::sort(drawn, is_better);

  Trial winner;
  for (int rank = 0; rank < std::min(best_drawn + other_drawn, count_of(drawn)); ++rank) {
    Trial end = descend(curve, points, drawn[rank < best_drawn ? rank : starts.pick(count_of(drawn))].shape, glance);
    // Falling back into the minimum that was varied is no news, and would hide a slower run towards a better one.
    const bool is_known = varied != nullptr && std::abs(end.sse - varied->sse) < 1e-4 * varied->sse;
    if (!is_known && !starts.is_alias(end.shape) && is_better(end, winner)) winner = std::move(end);
  }
  if (winner.sse < infinity) winner = descend(curve, points, winner.shape, follow);
  return winner.sse < infinity && starts.is_alias(winner.shape) ? Trial() : winner;
}

}  // namespace

Trial FormulaCurve::search(const Points& points) const {
  const Points few = thin(points);
  Starts starts(*this, points, few);
  const auto is_started = [&](int parameter) { return !std::isnan(parts.given[parameter]); };
  if (std::ranges::all_of(parts.shape, is_started)) return descend(*this, points, starts.draw());

  const int patience = 2 + 3 * shape_size() + 2 * count_of(frequencies);
  const double max_rounds = std::min(10.0 * patience, max_work / (few.count() * square(parts.free_count())));
  std::vector<Trial> ends;
  Trial best;
  for (int round = 0, idle = 0; idle < patience && round < max_rounds; ++round, ++idle) {
    const bool varies = round % 2 == 1 && shape_size() > 1 && best.sse < infinity;
    const Trial end = run_round(*this, few, starts, varies ? &best : nullptr);
    if (end.sse == infinity) continue;
    ends.push_back(end);
    if (end.sse < best.sse * (1 - 1e-4) - square(1e-12) * few.total) {
      starts.aim(end);
      idle = 0;
    }
    best = std::min(best, end, is_better);
  }
  best = polish_best(*this, points, std::move(ends));
  if (!best.converged) return best;
  const Vector plain = plain_form(*this, few, best.shape);
  return plain == best.shape ? best : descend(*this, points, plain);
}

}  // namespace r2lab
