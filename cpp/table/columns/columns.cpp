#include "table/columns/columns.hpp"

#include <algorithm>
#include <cmath>

#include "table/columns/calendar.hpp"
#include "table/columns/formats.hpp"
#include "table/values/cell.hpp"
#include "table/values/date.hpp"
#include "table/values/number.hpp"

namespace r2lab::table {
namespace {

/// A number in another unit than its column's is not comparable. Spreadsheets often show a currency on some rows only.
bool has_unit_of(const Number& number, const Format& format) {
  if (number.unit == format.unit || (number.unit.empty() && number.with_point == 0)) return true;
  if (format.unit.empty()) return number.is_money || (format.has_footnotes && may_be_footnote(number.unit));
  return number.unit.empty() && is_currency(format.unit);
}

double value_of(Text cell, const Format& format) {
  const Folded folded(cell);
  if (format.kind == ColumnKind::date) {
    const std::optional<Date> date = read_date(folded.text());
    return date ? date->days(format.date_order) : kNaN;
  }
  const std::optional<Number> number = read_number(folded.text(), format.power);
  return number && has_unit_of(*number, format) ? number->value(format.decimal) : kNaN;
}

/// The list that holds a cell, if arithmetic is done on it.
Text operand_around(const Records& records, Text cell) {
  const auto next = std::ranges::upper_bound(records.operands, begin_of(cell), {}, begin_of);
  return next != records.operands.begin() && begin_of(cell) < end_of(next[-1]) ? next[-1] : Text();
}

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
  std::vector<double> other_values(others.size());
  std::vector<uint32_t> is_missing(others.size());
  for (size_t i = 0; i < others.size(); ++i) {
    other_values[i] = value_of(others[i], format);
    is_missing[i] = std::isnan(other_values[i]) && kind_of(others[i]) <= Kind::missing ? 1 : 0;
  }
  Note missing("missing_cells");
  Note unreadable("unreadable_cells");
  for (size_t i = 0; i < column.values.size(); ++i) {
    const bool is_plain = survey.codes.empty() || survey.codes[i] == Survey::kPlain;
    if (is_plain && plain_holds) continue;
    const Text cell = records.cell(records.rows[i], column.source);
    column.values[i] = is_plain ? value_of(cell, format) : other_values[survey.codes[i]];
    if (const int year = has_eras ? year_in_era(Folded(cell).text(), era) : 0) column.values[i] = year;
    const Text operand = records.operands.empty() ? Text() : operand_around(records, cell);
    if (!operand.empty()) column.values[i] = kNaN;
    if (!std::isnan(column.values[i])) continue;
    Note& note = !is_plain && is_missing[survey.codes[i]] != 0 ? missing : unreadable;
    if (&note == &unreadable && note.count == 0) note.example = operand.empty() ? cell : operand;
    note.add_line(records.column_lines.empty() ? records.rows[i].line : records.column_lines[column.source]);
  }
  column.gaps = missing.count + unreadable.count;
  for (Note* note : {&missing, &unreadable}) {
    if (note->count > 0) notes.add(note->code) = std::move(note->with("column", index));
  }
}

}  // namespace

void read_columns(const Records& records, const Body& body, const Overrides& overrides, Table& table) {
  std::vector<Survey> surveys(body.names.size());
  size_t count = 0;
  for (size_t source = 0; source < surveys.size(); ++source) {
    surveys[source] = survey_column(records, source);
    count += surveys[source].blanks < records.rows.size() || !body.names[source].empty() ? 1 : 0;
  }
  const FormatChooser chooser(surveys, records, body.names, overrides);
  table.decimal = chooser.usual_decimal();
  table.columns = std::vector<Column>(count);
  for (size_t source = 0, index = 0; index < count; ++source) {
    Survey& survey = surveys[source];
    if (survey.blanks == records.rows.size() && body.names[source].empty()) continue;
    Column& column = table.columns[index];
    column.name = body.names[source];
    column.source = source;
    column.format = chooser.choose(survey, index, table.notes);
    column.format.power = records.power;
    if (!survey.two_way.empty() && column.format.kind == ColumnKind::number) table.decimal = column.format.decimal;
    if (column.format.kind == ColumnKind::text) {
      fill_text(records, survey, column);
    } else {
      fill_values(records, survey, column, index, table.notes);
      if (column.format.kind == ColumnKind::date) settle_century(records, column);
      if (column.format.kind == ColumnKind::number) read_compact_dates(column);
      add_unit_to_name(column);
    }
    if (column.format.unit.starts_with(kClockLeading)) {
      const char* const unit = column.format.unit == kClockSeconds ? "seconds" : "leading";
      table.notes.add("clock_times").with("column", index).with("unit", unit);
    }
    ++index;
  }
}

}  // namespace r2lab::table
