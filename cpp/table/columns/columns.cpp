#include "table/columns/columns.hpp"

#include <algorithm>
#include <cmath>

#include "table/columns/calendar.hpp"
#include "table/columns/clocks.hpp"
#include "table/columns/formats.hpp"
#include "table/columns/strays.hpp"
#include "table/values/cell.hpp"
#include "table/values/number.hpp"
#include "table/values/value.hpp"

namespace r2lab::table {
namespace {

void add_unit_to_name(Column& column) {
  std::string unit = column.format.unit;
  if (unit == kClockSeconds) unit = "s";
  std::ranges::replace(unit, kSuperscript, '^');
  const std::string& name = column.name;
  const bool is_said = name.ends_with(')') || name.ends_with(']') || name.ends_with("）") ||
                       (!unit.empty() && !is_letter(unit[0]) && contains(name, unit));
  if (!unit.empty() && unit != kClockLeading && !name.empty() && !is_said)
    column.name.append(" (").append(unit).append(")");
}

/// The "Temp" of a text column that says "Temp:" on every row, which names the column after it. Otherwise nothing.
std::string key_in(const Column& column) {
  if (column.labels.size() != 1 || !column.labels[0].ends_with(':')) return {};
  return label_of(column.labels[0].substr(0, column.labels[0].size() - 1));
}

void fill_text(const Records& records, Survey& survey, Column& column) {
  for (size_t i = 0; i < survey.codes.size(); ++i) {
    if (survey.codes[i] == Survey::kPlain)
      survey.codes[i] = survey.others.add(records.cell(records.rows[i], column.source));
  }
  column.labels = std::move(survey.others.cells);
  column.codes = std::move(survey.codes);
}

void fill_values(const Records& records, Survey& survey, Column& column, size_t index, Notes& notes) {
  const Format& format = column.format;
  column.values = std::move(survey.values);
  // Yearbooks name an era once, and give the years below it as bare numbers.
  int era = 0;
  const bool has_eras = format.kind == ColumnKind::number &&
                        year_in_era(Folded(records.cell(records.rows[0], column.source)).text(), era) > 0;
  const bool plain_holds = format.kind == ColumnKind::number && format.decimal == survey.plain_decimal &&
                           format.power == 0 && format.unit.empty() && !has_eras && records.operands.empty();
  if (plain_holds && survey.codes.empty()) return;

  const std::vector<Text>& others = survey.others.cells;
  std::vector<double>& other_values = survey.other_values;
  const bool are_read = survey.first_format == format;
  std::vector<bool> are_marks(others.size());
  for (size_t i = 0; i < others.size(); ++i) {
    if (!are_read || std::isnan(other_values[i])) other_values[i] = value_of(others[i], format);
    are_marks[i] = std::isnan(other_values[i]) && kind_of(others[i]) <= Kind::missing;
  }
  Note missing("missing_cells");
  Note unreadable("unreadable_cells");
  for (size_t i = 0; i < column.values.size(); ++i) {
    const bool is_plain = survey.codes.empty() || survey.codes[i] == Survey::kPlain;
    if (is_plain && plain_holds) continue;
    const Text cell = records.cell(records.rows[i], column.source);
    column.values[i] = is_plain ? value_of(cell, format) : other_values[survey.codes[i]];
    if (const int year = has_eras ? year_in_era(Folded(cell).text(), era) : 0) column.values[i] = year;
    const Text operand = records.operands.empty() ? Text() : records.operand_around(cell);
    if (!operand.empty()) column.values[i] = kNaN;
    if (!std::isnan(column.values[i])) continue;
    Note& note = !is_plain && are_marks[survey.codes[i]] ? missing : unreadable;
    if (&note == &unreadable && note.count == 0) note.example = operand.empty() ? cell : operand;
    note.add_line(records.line_of(i, column.source));
  }
  column.gaps = missing.count + unreadable.count;
  for (Note* note : {&missing, &unreadable}) {
    if (note->count > 0) notes.add(note->code) = std::move(note->with("column", index));
  }
}

/// What only the whole column tells about its values.
void settle_values(const ColumnReading& reading, const Survey& survey) {
  const auto& [records, column, index, earlier, overrides, notes] = reading;
  if (column.format.date_style == DateStyle::yearless) read_months_of_years(reading);
  if (column.format.date_style == DateStyle::yearless) {
    Note& note = notes.add("dates_without_year").with("column", index);
    note.example = reading.cell(std::ranges::find_if_not(column.values, is_missing) - column.values.begin());
    settle_years(column, overrides.leap_year, note);
  } else if (column.format.kind == ColumnKind::date) {
    settle_century(records, column);
    if (column.format.utc_offset) notes.add("utc_offsets").with("column", index);
  } else if (column.format.unit.starts_with(kClockLeading)) {
    notes.add("clock_times")
        .with("column", index)
        .with("unit", column.format.unit == kClockSeconds ? "seconds" : "leading");
    if (survey.mixes_times) settle_short_times(reading);
    let_times_run_on(reading);
  } else {
    settle_stray_marks(reading, survey);
    take_out_codes(reading);
    read_compact_dates(column);
  }
}

void fill_uncertainties(const Records& records, Column& column) {
  // Under "Yield (%)", 45 ± 2% runs from 43 to 47.
  const bool is_in_percent = contains(column.name, '%') || contains(column.name, "％");
  column.uncertainties.assign(column.values.size(), kNaN);
  for (size_t row = 0; row < column.values.size(); ++row) {
    const Folded folded(records.cell(records.rows[row], column.source));
    const std::optional<Number> number = read_number(folded.text(), column.format.power);
    if (!number || !number->uncertainty || std::isnan(column.values[row])) continue;
    const auto [with_point, with_comma, is_percentage] = *number->uncertainty;
    const bool takes_point = column.format.decimal == Decimal::point ? !std::isnan(with_point) : std::isnan(with_comma);
    const double size = takes_point ? with_point : with_comma;
    column.uncertainties[row] = is_percentage && !is_in_percent ? std::abs(column.values[row]) * size / 100 : size;
  }
}

void place_in_sheet(const Records& records, bool has_names, Column& column) {
  if (!records.is_sheet()) return;
  column.sheet_row = records.line_of(0, column.source);
  column.sheet_column = records.column_lines.empty() ? column.source + 1 : (has_names ? 2 : 1);
}

/// For each place in a record, whether it has a name or a cell that is not blank.
std::vector<bool> places_in_use(const Records& records, const Body& body, bool is_grid) {
  std::vector<bool> are_used(body.names.size());
  for (size_t place = 0; place < are_used.size(); ++place) are_used[place] = is_grid || !body.names[place].empty();
  auto unused = std::ranges::count(are_used, false);
  for (size_t row = 0; row < records.rows.size() && unused > 0; ++row) {
    const Cells cells = records.of(records.rows[row]);
    for (size_t place = 0; place < std::min(cells.size(), are_used.size()); ++place) {
      if (are_used[place] || is_blank(cells[place])) continue;
      are_used[place] = true;
      --unused;
    }
  }
  return are_used;
}

}  // namespace

std::optional<Refusal> read_columns(const Records& records, const Body& body, const Overrides& overrides,
                                    Table& table) {
  const std::vector<bool> are_columns = places_in_use(records, body, overrides.is_grid);
  const size_t count = std::ranges::count(are_columns, true);
  if (count == 0) return Refusal::no_data;
  if (uint64_t{count} * records.rows.size() > kMaxCells) return Refusal::too_many_cells;
  if (count > kMaxColumns) return Refusal::too_many_columns;

  std::vector<Survey> surveys(body.names.size());
  for (size_t source = 0; source < surveys.size(); ++source) {
    if (are_columns[source]) surveys[source] = survey_column(records, source, body.names[source]);
  }
  const FormatChooser chooser(surveys, records.likely_decimal(), body.names, overrides);
  table.decimal = chooser.usual_decimal();
  table.columns = std::vector<Column>(count);
  for (size_t source = 0, index = 0; index < count; ++source) {
    Survey& survey = surveys[source];
    if (!are_columns[source]) continue;
    Column& column = table.columns[index];
    const bool takes_key = body.names[source].empty() && index > 0;
    column.name = shortened(takes_key ? key_in(table.columns[index - 1]) : body.names[source], kMaxNameLength);
    column.source = source;
    column.format = chooser.choose(survey, index, table.notes);
    column.format.power = records.power;
    if (!survey.two_way.empty() && column.format.kind == ColumnKind::number) table.decimal = column.format.decimal;
    if (column.format.kind == ColumnKind::text) {
      if ((survey.numbers + survey.near_numbers) * 2 > survey.numbers + survey.dates + survey.texts &&
          !survey.near_number.empty()) {
        table.notes.add("unreadable_column").with("column", index).example = survey.near_number;
      }
      fill_text(records, survey, column);
    } else {
      fill_values(records, survey, column, index, table.notes);
      settle_values({records, column, index, std::span(table.columns).first(index), overrides, table.notes}, survey);
      if (survey.has_uncertainties && column.format.kind == ColumnKind::number) fill_uncertainties(records, column);
      add_unit_to_name(column);
    }
    place_in_sheet(records, body.header_line > 0, column);
    ++index;
  }
  return std::nullopt;
}

}  // namespace r2lab::table
