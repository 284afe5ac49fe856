#include "table/cells.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "table/read.hpp"
#include "table/values/cell.hpp"

namespace r2lab::table {

std::variant<CellTexts, Refusal> read_cells(Text text, const Overrides& overrides) {
  Reading reading;
  if (const std::optional<Refusal> refusal = read(text, overrides, reading)) return *refusal;
  const auto& [table, records, names] = reading;
  CellTexts cells;
  for (const Column& column : table.columns) cells.names.push_back(shortened(names[column.source], kMaxNameLength));
  cells.text.reserve(text.size());
  uint32_t place = 0;
  for (size_t row = 0; row < records.rows.size(); ++row) {
    for (const Column& column : table.columns) {
      const Text cell = records.cell(records.rows[row], column.source);
      const size_t start = cells.text.size();
      append_label(cell, cells.text);
      std::ranges::replace_if(
          std::span(cells.text).subspan(start), [](char c) { return c == '\t' || is_line_break(c); }, ' ');
      cells.text += '\t';
      const bool lacks_value = !column.values.empty() && std::isnan(column.values[row]);
      if (lacks_value && kind_of(cell) > Kind::missing) cells.unreadable.push_back(place);
      ++place;
    }
    cells.text.back() = '\n';
  }
  cells.text.pop_back();
  return cells;
}

}  // namespace r2lab::table
