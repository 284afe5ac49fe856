#pragma once

#include "fit/sample.hpp"

namespace r2lab {

enum class Role { training, test, excluded };

/// `standard_deviations` only say how the rows compare, and `error_bars` are standard deviations taken at face value.
enum class Weighting { none, column, standard_deviations, error_bars, inverse_x, inverse_x2, inverse_y, inverse_y2 };

/// The weight that a rule gives to a point; NaN where the weights come from a column.
double weight_by_rule(Weighting weighting, double x, double y);

/// Every row of a request, before any is left out. The caller keeps the columns alive.
class Dataset {
 public:
  /// `given.weights` is the column that `weighting` speaks of, if any. Without `roles` every row is a training row.
  explicit Dataset(Rows given, Weighting weighting = Weighting::none, Column roles = {});
  Dataset(const Dataset&) = delete;
  Dataset& operator=(const Dataset&) = delete;

  [[nodiscard]] const Rows& rows() const { return rows_; }
  [[nodiscard]] Weighting weighting() const { return weighting_; }
  /// Whether each weight is 1/σ².
  [[nodiscard]] bool has_deviations() const {
    return weighting_ == Weighting::standard_deviations || weighting_ == Weighting::error_bars;
  }

  /// The usable training rows. Adds a note on those left out.
  Outcome<Sample> training_sample(std::vector<Note>& notes) const;
  /// The usable test rows, which may be none.
  [[nodiscard]] Sample test_sample() const;

 private:
  enum class Flaw { none, missing, zero_weight, infinite, invalid_weight };

  [[nodiscard]] bool has_role(int row, Role role) const;
  [[nodiscard]] Flaw flaw_of(int row) const;

  Rows rows_;
  Weighting weighting_;
  Column roles_;
  Numbers computed_weights_;
};

}  // namespace r2lab
