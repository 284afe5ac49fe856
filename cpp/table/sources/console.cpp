#include "table/sources/console.hpp"

namespace r2lab::table {

bool is_prompt(Text line) {
  Scanner scanner{line};
  if (scanner.take_any(">").empty() || !scanner.take(' ')) return false;
  const Text word = scanner.take_letters();
  return !word.empty() && !is_one_of(word, "lod|loq|");
}

size_t margin_length(Text line) {
  Scanner scanner{line};
  if (scanner.take_one_of("##|#>|").empty()) return 0;
  return scanner.take(' ') ? 3 : (scanner.done() || is_line_break(scanner.peek()) ? 2 : 0);
}

bool has_margin(Text text) {
  constexpr size_t kMostCodeLines = 8;
  size_t code = 0;
  size_t printed = 0;
  for (Scanner scanner{text}; !scanner.done(); scanner.take_any("\r\n")) {
    const Text line = scanner.advance(line_end(begin_of(scanner.rest), end_of(text)) - begin_of(scanner.rest));
    if (margin_length(line) > 0) {
      printed += has_digit(line) ? 1 : 0;
    } else if (!trim(line).empty() && !line.starts_with("```")) {
      if (printed > 0 || ++code > kMostCodeLines || (has_digit(line) && !contains(line, '('))) return false;
    }
  }
  return printed > code;
}

}  // namespace r2lab::table
