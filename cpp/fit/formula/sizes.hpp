#pragma once

#include <Eigen/Core>

#include "expression/parse.hpp"

namespace r2lab {

/// How the size of each parameter follows from the data's, which is what makes a search blind to units. Row i holds
/// the weights by which ln|parameter i| is a sum of ln|x| for each variable, ln|y|, and 1.
Eigen::MatrixXd infer_sizes(const expression::Formula& formula);

}  // namespace r2lab
