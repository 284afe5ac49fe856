#pragma once

#include <optional>

#include "table/text/text.hpp"

/// What the code around a list does to its values.
namespace r2lab::table {

inline constexpr Text kOperators = "*/+-^";

/// Whether a call only holds its arguments. Others, such as range(1, 9), compute something else from them.
bool only_holds(Text callee);

/// What R's dput writes beside the values.
bool is_attribute(Text key);

/// The numbers that R's and MATLAB's 1:3 stands for, or MATLAB's 0:0.5:2. All count in units of the last decimal place.
struct Range {
  size_t size() const { return (last - first) / step + 1; }
  /// The number at a place, from 0, in digits.
  std::string spell(size_t place) const;

  int first;
  int step;
  int last;
  size_t decimals;
};
std::optional<Range> range_of(Text word);

/// Whether a sign of arithmetic ends a text. R's arrow is none, and nor is a bullet.
bool ends_in_operator(Text text);
bool starts_with_operator(Text text);

}  // namespace r2lab::table
