#include "fit/dataset.hpp"

namespace r2lab {
namespace {

/// 1/value², but infinite, and so refused, where it underflows: a weight of 0 would silently drop the row.
double inverse_square(double value) {
  const double weight = square(1 / value);
  return weight < std::numeric_limits<double>::min() ? infinity : weight;
}

struct LeftOut {
  const char* reason;
  int count = 0;
  int first_row = 0;

  void add(int row) {
    if (count++ == 0) first_row = row;
  }
};

}  // namespace

double weight_by_rule(Weighting weighting, double x, double y) {
  switch (weighting) {
    case Weighting::none:
      return 1;
    case Weighting::inverse_x:
      return 1 / x;
    case Weighting::inverse_x2:
      return inverse_square(x);
    case Weighting::inverse_y:
      return 1 / y;
    case Weighting::inverse_y2:
      return inverse_square(y);
    default:
      return missing;
  }
}

Dataset::Dataset(Rows given, Weighting weighting, Column roles)
    : rows_(std::move(given)), weighting_(weighting), roles_(roles) {
  if (weighting == Weighting::none || weighting == Weighting::column) return;
  computed_weights_.resize(rows_.count());
  for (int row = 0; row < rows_.count(); ++row) {
    if (has_deviations()) {
      computed_weights_[row] = std::copysign(inverse_square(rows_.weights[row]), rows_.weights[row]);
    } else {
      computed_weights_[row] = weight_by_rule(weighting, rows_.x[0][row], rows_.y[row]);
    }
  }
  rows_.weights = computed_weights_;
}

bool Dataset::has_role(int row, Role role) const {
  return role == (roles_.empty() ? Role::training : static_cast<Role>(static_cast<int>(roles_[row])));
}

Dataset::Flaw Dataset::flaw_of(int row) const {
  const double weight = rows_.weight(row);
  bool is_missing = std::isnan(rows_.y[row]) || std::isnan(weight);
  bool is_infinite = std::isinf(rows_.y[row]);
  for (const Column column : rows_.x) {
    is_missing |= std::isnan(column[row]);
    is_infinite |= std::isinf(column[row]);
  }
  if (is_missing) return Flaw::missing;
  if (is_infinite) return Flaw::infinite;
  if (weight < 0 || std::isinf(weight)) return Flaw::invalid_weight;
  return weight == 0 ? Flaw::zero_weight : Flaw::none;
}

Outcome<Sample> Dataset::training_sample(std::vector<Note>& notes) const {
  if (std::ranges::all_of(roles_, [](double role) { return role == static_cast<int>(Role::training); })) {
    Sample whole(rows_);
    if (whole.is_complete()) return whole;
  }
  std::vector<int> chosen;
  chosen.reserve(rows_.count());
  std::vector<int> unweighable;
  LeftOut incomplete{"missing"};
  LeftOut weightless{"zero_weight"};
  for (int row = 0; row < rows_.count(); ++row) {
    if (has_role(row, Role::excluded)) continue;
    const Flaw flaw = flaw_of(row);
    // Test rows are held to this too, so that a random split does not decide whether there is a result.
    if (flaw == Flaw::infinite)
      return Problem{"invalid_input", {{"argument", "data"}, {"expected", "finite"}, {"row", row}}};
    if (flaw == Flaw::invalid_weight) unweighable.push_back(row);
    if (has_role(row, Role::test)) continue;
    if (flaw == Flaw::none) chosen.push_back(row);
    if (flaw == Flaw::missing) incomplete.add(row);
    if (flaw == Flaw::zero_weight) weightless.add(row);
  }
  if (!unweighable.empty()) {
    return with_rows({"invalid_input", {{"argument", "weights"}, {"expected", "finite and not negative"}}},
                     std::move(unweighable));
  }
  for (const auto& [reason, count, first_row] : {incomplete, weightless}) {
    if (count > 0) notes.push_back({"rows_left_out", {{"reason", reason}, {"count", count}, {"firstRow", first_row}}});
  }
  return Sample::select(rows_, std::move(chosen));
}

Sample Dataset::test_sample() const {
  std::vector<int> chosen;
  for (int row = 0; row < count_of(roles_); ++row) {
    if (has_role(row, Role::test) && flaw_of(row) == Flaw::none) chosen.push_back(row);
  }
  return Sample::select(rows_, std::move(chosen));
}

}  // namespace r2lab
