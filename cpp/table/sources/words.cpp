#include "table/sources/words.hpp"

#include <algorithm>

#include "table/values/cell.hpp"
#include "table/values/date.hpp"

namespace r2lab::table {
namespace {

bool has_early_colon(Text word) { return word.size() > 2 && (word[1] == ':' || word[2] == ':'); }

bool is_bare_number(Text word) {
  return (is_digit(word[0]) || (word[0] == '-' && is_digit(word.back()))) && !has_early_colon(word);
}

bool is_month(Text word) { return month_of(Scanner{word}.take_letters()) > 0; }

/// How many of the next words belong to a cell.
size_t continuation(Text cell, Cells next) {
  if (next.empty() || !are_close(cell, next[0])) return 0;
  const Text word = next[0];
  if (next.size() > 1 && are_close(word, next[1])) {
    const Text all = spanning(cell, next[1]);
    const bool has_year = next[1].size() >= 4 && is_one_of(Text(begin_of(next[1]), 2), "19|20|");
    if (has_year && (is_month(cell) || is_month(word)) && kind_of(all) == Kind::date) return 2;
    if (!is_bare_number(word) && is_one_of(word, "±|+/-|×|x|") && is_value(all)) return 2;
  }
  if (is_bare_number(word)) return is_one_of(cell, "$|€|£|¥|▲|△|<|>|") ? 1 : 0;
  if (has_early_colon(word) || word.starts_with("午")) return kind_of(spanning(cell, word)) == Kind::date ? 1 : 0;
  if (is_digit(cell.back())) {
    return is_one_of(word, "%|€|$|円|°c|am|pm|uhr|utc|") && is_value(spanning(cell, word)) ? 1 : 0;
  }
  const bool opens = word[0] == '(' || (word[0] == '[' && !word.starts_with("[,"));
  return opens && !contains(")]", cell.back()) && !is_value(word) ? 1 : 0;
}

}  // namespace

bool is_day_and_month(Text left, Text right) {
  const auto is_day = [](Text word) { return word.size() <= 2 && std::ranges::all_of(word, is_digit); };
  return (is_day(left) && is_month(right)) || (is_month(left) && !has_digit(left) && is_day(right));
}

void take_common_power(Records& records) {
  constexpr size_t kLinesAbove = 4;
  for (size_t i = 0; i < std::min(records.rows.size(), kLinesAbove); ++i) {
    Scanner scanner{extent_of(records.of(records.rows[i]))};
    if (scanner.take_one_of("1.0e|").empty()) continue;
    const int sign = scanner.take_any("+-") == "-" ? -1 : 1;
    const int power = to_int(scanner.take_digits());
    if (trim(scanner.rest) != "*" || power > 308) continue;
    records.power = sign * power;
    records.rows.erase(records.rows.begin() + static_cast<ptrdiff_t>(i));
    return;
  }
}

void join_words(Records& records) {
  for (Record& row : records.rows) {
    // pandas marks names that go on below.
    if (row.count > 1 && records.of(row).back() == "\\") --row.count;
    const Cells words = records.of(row);
    if (std::ranges::all_of(words, is_bare_number)) continue;
    uint32_t count = 0;
    for (size_t i = 0; i < words.size();) {
      Text cell = words[i++];
      // No cell has more parts than a date with its time and zone.
      for (int joins = 0; joins < 4; ++joins) {
        const size_t more = continuation(cell, words.subspan(i));
        if (more == 0) break;
        cell = spanning(cell, words[(i += more) - 1]);
      }
      records.cells[row.first + count++] = cell;
    }
    row.count = count;
  }
}

}  // namespace r2lab::table
