#pragma once

#include "expression/parse.hpp"

namespace r2lab::expression {

enum class Notation : std::uint8_t { text, latex, spreadsheet };

struct Spelling {
  Notation notation = Notation::text;
  /// What to write for each variable, as it is. Empty for the formula's own names.
  std::vector<std::string> variables;
  /// For each parameter, a numeral such as `-1.5e-7`. One with none is written by its name.
  std::vector<std::string> values;
};

/// Writes the formula as a person would: signs are gathered, and terms of 0 and factors of 1 are left out.
std::string print(const Formula& formula, const Spelling& spelling);

}  // namespace r2lab::expression
