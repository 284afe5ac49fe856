// libFuzzer's target for reading and editing tables; run.mjs builds and runs it.
#include "table/table.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "table/cells.hpp"
#include "table/edit/edit.hpp"
#include "table/values/value.hpp"

namespace {

using namespace r2lab::table;

void require(bool condition) {
  if (!condition) std::abort();
}

bool is_within(Text part, Text text) {
  return part.empty() || (part.data() >= text.data() && end_of(part) <= end_of(text));
}

/// What the bindings rely on when they hand a table over.
void check(const Table& table, Text text) {
  const size_t rows = table.source_lines.size();
  require(rows > 0 && !table.columns.empty() && std::ranges::is_sorted(table.source_lines));
  for (const Column& column : table.columns) {
    require((column.format.kind == ColumnKind::text ? column.codes.size() : column.values.size()) == rows);
    for (const uint32_t code : column.codes)
      require(code < column.labels.size() && is_within(column.labels[code], text));
    for (const double value : column.values) require(!std::isinf(value));
    require(column.gaps == static_cast<size_t>(std::ranges::count_if(column.values, [](double v) { return v != v; })));
  }
  for (const Note& note : table.notes.all) require(is_within(note.example, text));
  for (const std::optional<size_t> axis : {table.x, table.y}) require(!axis || !table.columns[*axis].values.empty());
}

/// Half of the values of each choice leave it to the reader.
template <typename Value>
std::optional<Value> choice(size_t& bits, size_t count) {
  const size_t chosen = bits % (2 * count);
  bits /= 2 * count;
  return chosen < count ? std::optional(static_cast<Value>(chosen)) : std::nullopt;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  // The overrides and the edit come from a hash, so that any table is a seed as it stands.
  const Text text(reinterpret_cast<const char*>(data), size);
  size_t bits = std::hash<Text>()(text);
  Overrides overrides;
  if (choice<bool>(bits, 1).has_value()) {
    overrides = {choice<Separator>(bits, 5),   choice<Decimal>(bits, 2),   choice<uint32_t>(bits, 4),
                 choice<Orientation>(bits, 2), choice<DateOrder>(bits, 3), choice<bool>(bits, 1).has_value()};
    overrides.run_on = choice<bool>(bits, 2);
    overrides.leap_year = choice<bool>(bits, 2);
    overrides.join_blocks = choice<bool>(bits, 2);
  }
  const std::variant<Table, Refusal> result = read_table(text, overrides);
  const Table* const table = std::get_if<Table>(&result);
  if (table == nullptr) return 0;
  check(*table, text);

  constexpr std::array kValues{"-1234.5", "1.234", "0", "19760.25", "1e+300", "5e-324", "NaN", "a \"b\", c"};
  std::vector<CellEdit> edits;
  for (int i = 0; i < 2; ++i) {
    const size_t value = (bits /= 7) % kValues.size();
    edits.push_back({(bits /= 11) % table->columns.size(), kValues[value], value + 1 < kValues.size()});
  }
  typed_value(text, table->columns[0].format, 19760);
  const size_t rows = table->source_lines.size();
  edit_table(text, overrides, {.row = bits / 13 % (rows + 1), .cells = edits});
  read_cells(text, overrides);

  const std::variant<Grid, Refusal> converted = to_grid(text, overrides);
  const Grid* const grid = std::get_if<Grid>(&converted);
  if (grid == nullptr) return 0;
  overrides.is_grid = true;
  overrides.separator = grid->separator;
  overrides.header_line = grid->header_line;
  const size_t row = bits / 17 % rows;
  const size_t column = edits[0].column;
  for (const Edit& edit : {Edit{.row = row, .column = column, .typed = std::string(text.substr(0, 40))},
                           Edit{.column = column, .name = std::string(text.substr(0, 9))},
                           Edit{.row = row, .column = column, .rows = {1, bits % 2}, .columns = {1, bits % 3}}}) {
    edit_table(grid->text, overrides, edit);
  }
  return 0;
}
