#include "table/sources/stamps.hpp"

#include <algorithm>

#include "table/values/cell.hpp"

namespace r2lab::table {
namespace {

constexpr size_t kLongestStamp = 40;

bool is_time(Text text) { return contains(text, ':') && is_value(text); }

std::optional<Stamp> stamp_before(Text line, size_t place, size_t mark_length) {
  if (place > kLongestStamp) return std::nullopt;
  const Text time = line.substr(0, place).substr(line.starts_with('[') ? 1 : 0);
  Scanner rest{line.substr(place + mark_length)};
  rest.take_any(" \t");
  return is_time(time) ? std::optional(Stamp{time, rest.rest}) : std::nullopt;
}

}  // namespace

std::optional<Stamp> stamp_of(Text line) {
  const Text start = line.substr(0, kLongestStamp + 3);
  if (contains(start, " ->")) return stamp_before(line, start.find(" ->"), 3);
  if (start.starts_with('[')) return stamp_before(line, start.find("] "), 1);
  // Only a space follows this stamp, so it shares the first cell with a value. "06:00 1,5" is a stamp and one number.
  const Text cell = start.substr(0, start.find_first_of(",;\t"));
  const size_t space = trim(cell).rfind(' ');
  if (cell.size() == start.size() || space == Text::npos || is_value(cell) || !has_digit(cell.substr(space)))
    return std::nullopt;
  const Text word = line.substr(space + 1, line.find(' ', space + 1) - space - 1);
  return is_value(word) ? std::nullopt : stamp_before(line, space, 1);
}

bool has_stamps(Text text) {
  constexpr size_t kLines = 12;
  int majority = 0;
  Scanner scanner{text.substr(0, 4096)};
  for (size_t lines = 0; lines < kLines && !scanner.done(); scanner.take_any("\r\n")) {
    const Text line = scanner.advance(std::min(scanner.rest.find_first_of("\r\n"), scanner.rest.size()));
    if (!has_digit(line) || line.starts_with('#')) continue;
    majority += stamp_of(line) ? 1 : -1;
    ++lines;
  }
  return majority > 0;
}

}  // namespace r2lab::table
