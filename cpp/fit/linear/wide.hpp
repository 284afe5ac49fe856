#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace r2lab {

/// A double-double: hi + lo, about 32 digits (Dekker 1971).
struct Wide {
  double hi = 0;
  double lo = 0;
};

inline Wide exact_sum(double a, double b) {
  const double sum = a + b;
  const double from_b = sum - a;
  return {sum, (a - (sum - from_b)) + (b - from_b)};
}

/// WASM has no fused multiply-add, so each factor is cut into halves whose products are exact.
inline Wide exact_product(double a, double b) {
  const auto halves = [](double value) {
    // Rounds to 26 bits with integer steps, which leave the floating-point adders free.
    constexpr std::uint64_t unit = std::uint64_t{1} << 27;
    const auto upper = std::bit_cast<double>((std::bit_cast<std::uint64_t>(value) + unit / 2) & ~(unit - 1));
    return Wide{upper, value - upper};
  };
  const Wide p = halves(a);
  const Wide q = halves(b);
  const double product = a * b;
  return {product, ((p.hi * q.hi - product) + p.hi * q.lo + p.lo * q.hi) + p.lo * q.lo};
}

inline Wide renormalized(double large, double small) {
  const double sum = large + small;
  return {sum, small - (sum - large)};
}

inline Wide operator-(Wide a) { return {-a.hi, -a.lo}; }

inline Wide operator+(Wide a, Wide b) {
  const Wide sum = exact_sum(a.hi, b.hi);
  return renormalized(sum.hi, sum.lo + (a.lo + b.lo));
}

inline Wide operator-(Wide a, Wide b) { return a + -b; }

inline Wide operator*(Wide a, Wide b) {
  const Wide product = exact_product(a.hi, b.hi);
  return {product.hi, product.lo + (a.hi * b.lo + a.lo * b.hi)};
}

inline Wide operator/(Wide a, Wide b) {
  const double quotient = a.hi / b.hi;
  return renormalized(quotient, (a - b * Wide{quotient}).hi / b.hi);
}

inline Wide& operator+=(Wide& a, Wide b) { return a = a + b; }

using WideVector = std::vector<Wide>;

/// Σ a[i]·b[i] over the first `count` entries.
Wide dot(const Wide* a, const Wide* b, int count);

/// target[i] += factor·source[i] over the first `count` entries.
void add_multiple(Wide* target, Wide factor, const Wide* source, int count);

/// A square matrix; `matrix[j]` is its column j.
class WideMatrix {
 public:
  WideMatrix() = default;
  WideMatrix(int size, double diagonal);

  [[nodiscard]] int size() const { return size_; }
  Wide* operator[](int column) { return &entries_[std::ptrdiff_t{column} * size_]; }
  const Wide* operator[](int column) const { return &entries_[std::ptrdiff_t{column} * size_]; }

 private:
  int size_ = 0;
  WideVector entries_;
};

}  // namespace r2lab
