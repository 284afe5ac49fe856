#pragma once

#include <Eigen/Core>

#include "fit/rows.hpp"

namespace r2lab {

/// The angular frequencies at which y swings most about its straight line, the strongest first, up to `highest`.
Numbers strongest_frequencies(const Eigen::ArrayXd& x, Eigen::ArrayXd y, double highest);

}  // namespace r2lab
