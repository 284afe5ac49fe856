#include "table/sources/code.hpp"

#include <algorithm>
#include <cstdlib>

namespace r2lab::table {

bool only_holds(Text callee) {
  const Text name = callee.substr(callee.rfind('.') + 1);
  const bool names_a_point = name.size() <= 3 && name.size() == callee.size() && name[0] >= 'A' && name[0] <= 'Z';
  return names_a_point ||
         is_one_of(name, "c|array|asarray|list|dict|frame|dataframe|tibble|series|tensor|point|cbind|structure|");
}

bool is_attribute(Text key) { return is_one_of(key, "row.names|.names|.label|class|"); }

std::string Range::spell(size_t place) const {
  const int value = first + static_cast<int>(place) * step;
  std::string digits = to_digits(std::abs(value), decimals + 1);
  if (decimals > 0) digits.insert(digits.size() - decimals, ".");
  return value < 0 ? "-" + digits : digits;
}

std::optional<Range> range_of(Text word) {
  constexpr size_t kMostDigits = 9;
  struct Part {
    int sign;
    Text whole, fraction;
  };
  std::array<Part, 3> parts{};
  size_t count = 0;
  size_t decimals = 0;
  Scanner scanner{word};
  do {
    Part& part = parts[count++];
    part = {scanner.take('-') ? -1 : 1, scanner.take_digits(), scanner.take('.') ? scanner.take_digits() : Text()};
    const bool is_padded = count > 1 && part.whole.size() > 1 && part.whole[0] == '0';  // 1:05 is a time.
    if (is_padded || (part.whole.empty() && part.fraction.empty())) return std::nullopt;
    decimals = std::max(decimals, part.fraction.size());
  } while (count < parts.size() && scanner.take(':'));
  const auto is_long = [&](const Part& part) { return part.whole.size() + decimals > kMostDigits; };
  if (!scanner.done() || count < (decimals > 0 ? 3 : 2) || std::ranges::any_of(parts, is_long)) return std::nullopt;

  const auto units = [&](const Part& part) {
    return part.sign *
           to_int(std::string(part.whole).append(part.fraction).append(decimals - part.fraction.size(), '0'));
  };
  const Range range{units(parts[0]), count == 3 ? units(parts[1]) : 1, units(parts[count - 1]), decimals};
  return range.step != 0 && (range.last - range.first) / range.step > 0 ? std::optional(range) : std::nullopt;
}

bool ends_in_operator(Text text) {
  const auto without_spaces = [](Text part) { return part.substr(0, part.find_last_not_of(' ') + 1); };
  const Text trimmed = without_spaces(text);
  if (trimmed.empty() || !contains(kOperators, trimmed.back()) || trimmed.ends_with("<-")) return false;
  const Text before = without_spaces(trimmed.substr(0, trimmed.size() - 1));
  return trimmed.size() == text.size() || (!before.empty() && !is_line_break(before.back()));
}

bool starts_with_operator(Text text) {
  Scanner scanner{text};
  scanner.take_any(" '.");
  return scanner.take_one_of("//|/*|->|").empty() && !scanner.take_any(kOperators).empty();
}

}  // namespace r2lab::table
