#include "table/edit/entry.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "table/values/cell.hpp"
#include "table/values/number.hpp"
#include "table/values/value.hpp"

namespace r2lab::table {
namespace {

/// The shortest numeral that reads back as this value.
std::string plain_of(double value) {
  std::array<char, 32> numeral{};
  for (int digits = 15; digits <= 17; ++digits) {
    (void)std::snprintf(numeral.data(), numeral.size(), "%.*g", digits, value);
    if (read_plain(numeral.data()) == value) break;
  }
  return numeral.data();
}

}  // namespace

bool is_time(const Format& format) { return format.kind == ColumnKind::date || format.unit.starts_with(kClockLeading); }

Entry::Entry(Sheet& sheet, size_t column, size_t row) : sheet_(sheet), column_(sheet.columns[column]) {
  const size_t count = sheet.row_count();
  for (size_t step = 0; step < count; ++step) {
    const size_t other = (row + count - step) % count;
    const Text cell = column_.cells[other];
    const double value = column_.format.kind == ColumnKind::text ? 0 : column_.values[other];
    if (std::isnan(value) || is_blank(cell)) continue;
    if (models_.negative.empty() && value < 0) models_.negative = cell;
    if (models_.large.empty() && std::abs(value) >= 1000) models_.large = cell;
    // A zero may go without its column's unit.
    if (!models_.usual.empty() || (value == 0 && !column_.format.unit.empty() && is_digit(trim(cell).back()))) continue;
    models_.usual = cell;
    near_ = value;
  }
}

void Entry::put_number(size_t row, Text plain) {
  const double value = read_plain(plain);
  // Outside a grid, a blank line at either end of a single column would be no row.
  const bool needs_mark = !sheet_.is_grid && sheet_.columns.size() == 1;
  put(row, std::isnan(value) ? (needs_mark ? "NA" : "") : spelled(plain, models_for(row)), value);
}

void Entry::put_label(size_t row, Text label) { put(row, label, kNaN); }

void Entry::put_typed(size_t row, Text typed) {
  const Format& format = column_.format;
  const double value = format.kind == ColumnKind::text || settles_doubt_ ? kNaN : typed_value(typed, format, near_);
  if (column_.is_in_doubt && !std::isnan(value) && std::isnan(value_of(typed, format))) {
    // 13/3/2024 below 1/3/2024 and 2/3/2024 shows how those were meant, so the column is read afresh.
    settles_doubt_ = true;
    std::ranges::fill(column_.values, kNaN);
    return put(row, typed, kNaN);
  }
  if (std::isnan(value) || value == value_of(typed, format)) return put(row, typed, value);
  Models models = models_;
  // The ± of 1,5 ± 0,1 stays with it.
  if (contains(typed, "±") && format.unit.empty()) models = {typed, true};
  put(row, spelled(plain_of(value), models), value);
}

void Entry::spell_out(size_t row) {
  const double value = column_.values[row];
  if (std::isnan(value)) return;
  const Format& format = column_.format;
  const std::string text =
      is_time(format) ? spell_in_full(value, format) : spell_number(plain_of(value), format, models_for(row), true);
  // In a single column a comma may be taken for a separator, unless it is in quotation marks.
  const bool needs_quotes = !sheet_.is_grid && sheet_.columns.size() == 1 && contains(text, ',');
  put(row, text, value);
  if (needs_quotes) column_.cells[row] = sheet_.cell_for(text, "\"\"");
}

/// The padding around the old cell stays.
void Entry::put(size_t row, Text label, double value) {
  Text& cell = column_.cells[row];
  const Text old = trim(cell);
  const Text fresh = sheet_.cell_for(label, old.empty() ? models_.usual : old);
  const bool is_padded = !old.empty() && old.size() < cell.size();
  cell = is_padded ? sheet_.keep(std::string(between(begin_of(cell), begin_of(old)))
                                     .append(fresh)
                                     .append(between(end_of(old), end_of(cell))))
                   : fresh;
  column_.values[row] = value;
}

std::string Entry::spelled(Text plain, const Models& models) const {
  const Format& format = column_.format;
  return format.kind == ColumnKind::date ? spell_date(read_plain(plain), format, models.usual)
                                         : spell_number(plain, format, models, false);
}

/// A cell that has a value is its own model, so that remarks such as ± 0.3 stay.
Models Entry::models_for(size_t row) const {
  Models models = models_;
  const double value = column_.values[row];
  if (!std::isnan(value) && (value != 0 || column_.format.unit.empty())) {
    models.usual = column_.cells[row];
    models.is_own = true;
  }
  return models;
}

}  // namespace r2lab::table
