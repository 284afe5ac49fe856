#include "table/sources/code.hpp"

namespace r2lab::table {

bool only_holds(Text callee) {
  const Text name = callee.substr(callee.rfind('.') + 1);
  const bool names_a_point = name.size() <= 3 && name.size() == callee.size() && name[0] >= 'A' && name[0] <= 'Z';
  return names_a_point ||
         is_one_of(name, "c|array|asarray|list|dict|frame|dataframe|tibble|series|tensor|point|cbind|structure|");
}

bool is_attribute(Text key) { return is_one_of(key, "row.names|.names|.label|class|"); }

std::optional<Range> range_of(Text word) {
  Scanner scanner{word};
  const Text first = scanner.take_digits();
  const Text last = scanner.take(':') ? scanner.take_digits() : Text();
  const bool is_range = scanner.done() && !first.empty() && !last.starts_with('0') && to_int(first) < to_int(last);
  return is_range ? std::optional(Range{to_int(first), to_int(last)}) : std::nullopt;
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
