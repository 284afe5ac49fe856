#include "table/layout/subheader.hpp"

#include <algorithm>

#include "table/values/cell.hpp"
#include "table/values/number.hpp"

namespace r2lab::table {

size_t distinct_count(Cells cells) {
  size_t count = 0;
  for (size_t i = 0; i < cells.size(); ++i)
    count += !is_blank(cells[i]) && (i == 0 || cells[i] != cells[i - 1]) ? 1 : 0;
  return count;
}

bool is_bracketed(Text text) {
  return (text.starts_with('(') && text.ends_with(')')) || (text.starts_with('[') && text.ends_with(']'));
}

bool mostly(Cells cells, bool (*passes)(Text)) {
  return static_cast<size_t>(std::ranges::count_if(cells, [&](Text cell) { return passes(Folded(cell).text()); })) * 2 >
         filled_count(cells);
}

bool is_scale(Text text) {
  Scanner scanner{text};
  const bool bracketed = scanner.take('(');
  const bool is_marked = !scanner.take_one_of(kCurrencies).empty() || bracketed;
  if (bracketed && scanner.take('1')) scanner.take(',');
  const bool is_cut = scanner.take('\'');
  return scanner.take_any("0,").starts_with("000") && !has_digit(scanner.rest) &&
         (is_marked || is_cut || !scanner.done());
}

bool is_numbering(Cells cells) {
  int last = 0;
  for (const Text cell : cells) {
    const Folded folded(cell);
    Scanner scanner{folded.text()};
    if (scanner.done()) continue;
    const int number = scanner.take('(') ? to_int(scanner.take_digits()) : 0;
    if (scanner.rest != ")" || (number != last + 1 && (last > 0 || number != 2))) return false;
    last = number;
  }
  return filled_count(cells) > 1 || (last > 0 && is_blank(cells[0]));
}

bool is_units(Cells cells) {
  return mostly(cells, [](Text text) {
    const bool is_compound = text.size() <= 12 && (contains(text, '/') || contains(text, kSuperscript));
    return (is_bracketed(text) && !text.starts_with("[,")) || is_compound || is_common_unit(text) || text == "-" ||
           is_scale(text) || is_one_of(text, "unit|単位|");
  });
}

bool is_types(Cells cells) {
  return mostly(cells, [](Text text) {
    return (text.starts_with('<') && text.ends_with('>') && !has_digit(text)) ||
           is_one_of(text, "f64|f32|i64|i32|u32|u64|str|bool|cat|double|int32|int64|varchar|");
  });
}

}  // namespace r2lab::table
