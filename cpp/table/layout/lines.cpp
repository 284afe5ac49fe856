#include "table/layout/lines.hpp"

#include <algorithm>

#include "table/values/plain.hpp"

namespace r2lab::table {
namespace {

Kind usual_kind(const Records& records, const TypicalRows& typical, size_t column) {
  std::array<size_t, static_cast<size_t>(Kind::date) + 1> counts{};
  const auto count = [&](Kind kind) -> size_t& { return counts[static_cast<size_t>(kind)]; };
  for (const Record& row : typical.rows)
    count(kind_of(records.cell(row, column))) += row.count == typical.width ? 1 : 0;
  if (count(Kind::text) > count(Kind::number) + count(Kind::quantity) + count(Kind::date)) return Kind::text;
  const Kind kind = std::ranges::max({Kind::number, Kind::quantity, Kind::date}, {}, count);
  return count(kind) > 0 ? kind : Kind::blank;
}

bool is_misfit_under(Kind usual, Kind kind) {
  const bool only_lacks_unit = kind == Kind::number && usual == Kind::quantity;
  return kind >= Kind::text && kind != usual && !only_lacks_unit;
}

Look look_of(const Lines& table, const Record& row) {
  const Cells cells = table.records.of(row);
  const auto is_dots = [](Text cell) { return is_blank(cell) || is_one_of(trim(cell), "...|..|…|⋮|·|"); };
  if (row.is_comment != 0) return Look::comment;  // # by Kim
  if (table.width > 1 && std::ranges::all_of(cells, is_dots) && filled_count(cells) > 0)
    return Look::ellipsis;  // .. ...
  size_t values = 0;
  size_t misfits = 0;
  for (size_t column = 0; column < cells.size(); ++column) {
    if (!table.holds_values(column)) continue;
    const Kind kind = kind_of(cells[column]);
    const bool is_misfit = is_misfit_under(table.kinds[column], kind);
    misfits += is_misfit ? 1 : 0;
    values += !is_misfit && is_value(kind) ? 1 : 0;
  }
  const bool has_usual_width = cells.size() >= table.width && used_count(cells) <= table.width;
  if (values == 0 && misfits == 0) return Look::gaps;      // NA,NA
  if (values == 0) return Look::words;                     // time,mass
  if (misfits == 0 && has_usual_width) return Look::data;  // 1.5,20
  return Look::flawed;                                     // oops,20
}

}  // namespace

Lines::Lines(const Records& records, size_t from) : records(records), looks(records.rows.size(), Look::data) {
  const TypicalRows typical = typical_rows(records, from);
  width = std::min(typical.width, kMaxColumns * 2);
  kinds.resize(width);
  for (size_t column = width; column-- > 0;) {
    kinds[column] = usual_kind(records, typical, column);
    if (kinds[column] != Kind::blank) first_column = column;
    if (holds_values(column)) first_value_column = column;
    value_columns += holds_values(column) ? 1 : 0;
  }
  is_one_column = value_columns == 1 && width - std::ranges::count(kinds, Kind::blank) == 1;
  for (size_t i = 0; i < looks.size();) {
    notable.push_back(i);
    looks[i] = look_of(*this, records.rows[i]);
    const size_t next = i + 1;
    i = looks[i] == Look::data && i >= from ? end_of_plain_run(records, i, width, first_value_column) : next;
    // A footer such as "12 rows selected,," passes the quick test.
    while (i > next && look_of(*this, records.rows[i - 1]) != Look::data) --i;
  }
  notable.push_back(looks.size());
}

bool Lines::is_misfit(Text cell, size_t column) const {
  return holds_values(column) && is_misfit_under(kinds[column], kind_of(cell));
}

size_t Line::misfits() const {
  size_t found = 0;
  for (size_t column = 0; column < count(); ++column) found += table->is_misfit(cell(column), column) ? 1 : 0;
  return found;
}

}  // namespace r2lab::table
