#include <algorithm>

#include "table/layout/layout.hpp"
#include "table/sources/split.hpp"

namespace r2lab::table {

std::variant<Body, Refusal> read_grid(Text text, const Overrides& overrides, Records& records, Notes& notes) {
  const uint32_t header_line = overrides.header_line.value_or(1);
  uint32_t skipped = 0;
  for (; skipped + 1 < header_line && !text.empty(); ++skipped) {
    const char* const end = line_end(begin_of(text), end_of(text));
    if (!trim(between(begin_of(text), end)).empty()) notes.leave_out(skipped + 1, "preamble");
    text = between(end == end_of(text) ? end : end + break_length(end, end_of(text)), end_of(text));
  }
  records = split(text, {.separator = overrides.separator.value_or(Separator::tab), .keeps_every_line = true});
  if (records.is_overfull()) return Refusal::too_many_cells;

  size_t width = 0;
  for (Record& row : records.rows) {
    row.line += skipped;
    width = std::max<size_t>(width, row.count);
  }
  if (width > kMaxColumns) return Refusal::too_many_columns;
  Body body{std::vector<std::string>(width), 0};
  if (header_line > 0 && !records.rows.empty()) {
    std::ranges::transform(records.of(records.rows[0]), body.names.begin(), label_of);
    body.header_line = records.rows[0].line;
    records.rows.erase(records.rows.begin());
  }
  if (records.rows.empty()) return Refusal::no_data;
  return body;
}

}  // namespace r2lab::table
