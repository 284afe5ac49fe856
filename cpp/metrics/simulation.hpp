#pragma once

#include <cstdint>

#include "fit/rows.hpp"

namespace r2lab {

enum class TrueCurve { line, quadratic, cubic, sine };

struct Simulation {
  Numbers x;
  Numbers y;
  Numbers truth;
};

/// x is uniform on 0..10. A longer sample starts with the shorter one.
Simulation simulate(TrueCurve curve, int n, double noise, double seed);

/// Standard normal numbers. A longer sample starts with the shorter one.
Numbers normal_noise(int n, double seed);

/// The roles, with this share of the training rows made test rows: rounded, and at least one unless the share is 0.
std::vector<std::uint8_t> split_rows(Column roles, double test_share, double seed);

}  // namespace r2lab
