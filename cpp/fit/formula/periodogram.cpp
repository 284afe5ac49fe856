// Each point is shared between the two nearest cells of an even grid, so that one FFT serves any spacing of x (Press
// and Rybicki 1989).
#include "fit/formula/periodogram.hpp"

#include <bit>
#include <numbers>
#include <unsupported/Eigen/FFT>

namespace r2lab {

Numbers strongest_frequencies(const Eigen::ArrayXd& x, Eigen::ArrayXd y, double highest) {
  constexpr int kept = 6;
  constexpr double max_cells = 1 << 16;
  // Zeros after the data put several frequencies on each peak.
  constexpr unsigned padding = 4;
  const double start = x.minCoeff();
  const double span = x.maxCoeff() - start;
  const Eigen::ArrayXd centred = (x - x.mean()) / span;
  y -= y.mean();
  y -= centred * ((centred * y).sum() / centred.square().sum());

  const double cells = std::clamp(2 * highest * span / std::numbers::pi, 4.0, max_cells);
  Numbers grid(std::bit_ceil(padding * static_cast<unsigned>(cells)));
  for (int row = 0; row < x.size(); ++row) {
    const double place = (x[row] - start) / span * cells;
    const auto cell = static_cast<int>(place);
    grid[cell] += y[row] * (cell + 1 - place);
    grid[cell + 1] += y[row] * (place - cell);
  }
  std::vector<std::complex<double>> spectrum;
  Eigen::FFT<double>().fwd(spectrum, grid);

  const double step = 2 * std::numbers::pi * cells / span / count_of(grid);
  const auto power = [&](int index) { return std::norm(spectrum[index]); };
  std::vector<int> peaks;
  for (int index = 1; index < count_of(grid) / 2 && index * step <= highest; ++index) {
    if (power(index) > power(index - 1) && power(index) >= power(index + 1)) peaks.push_back(index);
  }
  std::ranges::sort(peaks, std::greater(), power);
  Numbers frequencies;
  for (int rank = 0; rank < std::min(kept, count_of(peaks)); ++rank) frequencies.push_back(peaks[rank] * step);
  return frequencies;
}

}  // namespace r2lab
