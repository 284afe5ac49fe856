#pragma once

#include "fit/linear/basis.hpp"

namespace r2lab {

/// An optional intercept, then each predictor in the working units of its axis.
class LinearBasis : public Basis {
 public:
  LinearBasis(std::vector<Axis> axes, bool has_intercept);

  void fill(const Rows& rows, Slice slice, Block& block) const override;
  [[nodiscard]] Parameters parameters(const Solution& solution, std::optional<double> origin) const override;
  [[nodiscard]] Problem dependence(int function, const Sample& sample) const override;
  [[nodiscard]] SharedBasis refit(const Sample& sample) const override;

 protected:
  [[nodiscard]] int first_predictor() const { return has_intercept ? 1 : 0; }

  std::vector<Axis> axes_;
};

/// The basis of multiple regression on the sample's predictors.
std::shared_ptr<LinearBasis> predictor_basis(const Sample& sample, bool has_intercept);

}  // namespace r2lab
