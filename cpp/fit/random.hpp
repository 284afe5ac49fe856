#pragma once

#include <cstdint>
#include <vector>

namespace r2lab {

/// SplitMix64 (Steele, Lea and Flood 2014). The standard library's distributions and shuffle differ between
/// implementations, and a seed must give the same numbers everywhere.
class Random {
 public:
  explicit Random(double seed) : state_(static_cast<std::uint64_t>(static_cast<std::int64_t>(seed))) {}

  /// Strictly between 0 and 1.
  double uniform() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return (static_cast<double>((bits ^ (bits >> 31)) >> 12) + 0.5) * 0x1p-52;
  }

  void shuffle(std::vector<int>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[static_cast<std::size_t>(uniform() * static_cast<double>(left))]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace r2lab
