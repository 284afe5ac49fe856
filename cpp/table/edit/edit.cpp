#include "table/edit/edit.hpp"

#include <algorithm>
#include <cmath>

#include "table/columns/strays.hpp"
#include "table/edit/spell.hpp"
#include "table/edit/splice.hpp"
#include "table/read.hpp"
#include "table/sources/split.hpp"
#include "table/values/cell.hpp"
#include "table/values/number.hpp"

namespace r2lab::table {
namespace {

/// A new cell can take away the only sign of a format, or give a false one. Each further try spells more out.
enum class Spelling : uint8_t {
  natural,
  explicit_marks,  ///< "2,0" for 2.
  explicit_table,  ///< Also whole dates and times throughout their column, and marks in the holes of aligned columns.
};

bool is_time(const Format& format) { return format.kind == ColumnKind::date || format.unit.starts_with(kClockLeading); }

size_t ambiguities(const Table& table) {
  return std::ranges::count_if(table.notes.all,
                               [](const Note& note) { return Text(note.code) == "ambiguous_decimal"; });
}

class Editor {
 public:
  Editor(Text text, const Reading& reading, size_t row, const std::vector<CellEdit>& edits)
      : text_(text), table_(reading.table), records_(reading.records), row_(row), edits_(table_.columns.size()) {
    for (const CellEdit& edit : edits) edits_[edit.column] = &edit;
  }

  std::string edited(Spelling spelling) const {
    const size_t count = records_.rows.size();
    std::vector<std::string> fillers(std::max(table_.columns.back().source + 1, records_.column_lines.size()));
    for (const Column& column : table_.columns) fillers[column.source] = filler(column);
    Splicer splicer(text_, records_, fillers);

    const bool is_thorough = spelling == Spelling::explicit_table;
    std::vector<std::string> texts(fillers.size());
    std::vector<Text> cells(fillers.size());
    for (size_t row = is_thorough ? 0 : row_; row <= (is_thorough ? std::max(row_, count - 1) : row_); ++row) {
      for (size_t i = 0; i < edits_.size(); ++i) {
        const Column& column = table_.columns[i];
        cells[column.source] = {};
        if (edits_[i] == nullptr) continue;
        if (row == row_) {
          cells[column.source] = texts[column.source] = spelled(column, *edits_[i], spelling);
        } else if (is_time(column.format) && !std::isnan(column.values[row])) {
          cells[column.source] = texts[column.source] =
              quoted(spell_in_full(column.values[row], column.format), cell_at(column, row));
        }
      }
      splicer.set_row(row, cells, is_thorough && records_.separator == Separator::space);
    }
    return splicer.result();
  }

  /// Whether a table is the old one with just this edit.
  bool is_faithful(const Table& other) const {
    const size_t count = std::max(records_.rows.size(), row_ + 1);
    if (other.source_lines.size() != count || other.columns.size() != edits_.size()) return false;
    for (size_t i = 0; i < edits_.size(); ++i) {
      const Column& before = table_.columns[i];
      const std::vector<double>& after = other.columns[i].values;
      if (before.values.empty() || (edits_[i] != nullptr && !edits_[i]->is_number)) continue;
      if (after.size() != count) return false;
      for (size_t row = 0; row < count; ++row) {
        const bool is_edited = row == row_ && edits_[i] != nullptr;
        const double expected =
            is_edited ? read_plain(edits_[i]->value) : (row < before.values.size() ? before.values[row] : kNaN);
        if (is_edited && std::isnan(after[row]) && looks_like_code(expected)) continue;
        // Times are written to the millisecond, and a:bb to the minute.
        const double tolerance = is_time(before.format) ? (is_edited ? 0.01 : 1e-8) : 0;
        if (std::isnan(expected) ? !std::isnan(after[row]) : !(std::abs(after[row] - expected) <= tolerance))
          return false;
      }
    }
    return true;
  }

 private:
  Text cell_at(const Column& column, size_t row) const { return records_.cell(records_.rows[row], column.source); }

  /// Spaces and lists cannot show an empty cell.
  const char* filler(const Column& column) const {
    const bool is_alone = table_.columns.size() == 1;
    if (!records_.is_list && records_.separator != Separator::space && !is_alone) return "";
    return column.format.kind == ColumnKind::text ? "\"\"" : (records_.is_list ? "NaN" : "NA");
  }

  /// The row's own cell where it will do, and otherwise the nearest above, or the last.
  Models models_of(const Column& column) const {
    const size_t count = records_.rows.size();
    Models models;
    for (size_t step = 0; step < count; ++step) {
      const size_t row = (std::min(row_, count - 1) + count - step) % count;
      const Text cell = cell_at(column, row);
      const double value = column.values.empty() ? 0 : column.values[row];
      if (std::isnan(value)) continue;
      if (models.negative.empty() && value < 0) models.negative = cell;
      if (models.large.empty() && std::abs(value) >= 1000) models.large = cell;
      // A zero may go without its column's unit.
      if (!models.usual.empty() || is_blank(cell) ||
          (value == 0 && !column.format.unit.empty() && is_digit(trim(cell).back())))
        continue;
      models.usual = cell;
      models.is_own = row == row_;
    }
    return models;
  }

  std::string quoted(const std::string& text, Text model, bool must = false) const {
    const bool has_quotes = unwrap(model).size() != trim(model).size() && !trim(model).starts_with("“");
    const char mark = records_.is_list ? ',' : mark_of(records_.separator);
    must = must || (contains(text, mark) && !contains(model, mark)) || std::ranges::any_of(text, is_line_break) ||
           text.starts_with('"') || (mark != ' ' && !records_.is_list && contains(text, mark));
    if (!must && !has_quotes) return text;
    const char quote = has_quotes && !must && !contains(text, '\'') ? trim(model)[0] : '"';
    std::string result(1, quote);
    for (const char c : text) result.append(c == '"' && quote == '"' ? 2 : 1, c);
    return result += quote;
  }

  std::string spelled(const Column& column, const CellEdit& edit, Spelling spelling) const {
    const double value = edit.is_number ? read_plain(edit.value) : 0;
    if (std::isnan(value) || edit.value.empty()) return filler(column);
    const Models models = models_of(column);
    const bool is_explicit = spelling != Spelling::natural;
    if (!edit.is_number) {
      const bool has_spaces = records_.separator == Separator::space && contains(edit.value, ' ');
      return quoted(edit.value, models.usual, is_explicit || has_spaces || (records_.is_list && models.usual.empty()));
    }
    if (is_time(column.format) && spelling == Spelling::explicit_table)
      return quoted(spell_in_full(value, column.format), models.usual);
    if (column.format.kind == ColumnKind::date)
      return quoted(spell_date(value, column.format, models.usual), models.usual);
    const std::string text = spell_number(edit.value, column.format, models, is_explicit);
    // In a single column, a comma may be taken for a separator.
    return quoted(text, models.usual, spelling == Spelling::explicit_table && contains(text, ','));
  }

  Text text_;
  const Table& table_;
  const Records& records_;
  size_t row_;
  std::vector<const CellEdit*> edits_;  ///< By column.
};

}  // namespace

std::variant<std::string, Refusal> edit_table(Text text, const Overrides& overrides, size_t row,
                                              const std::vector<CellEdit>& edits) {
  Reading reading;
  if (const std::optional<Refusal> refusal = read(text, overrides, reading)) return *refusal;
  const auto is_outside = [&](const CellEdit& edit) { return edit.column >= reading.table.columns.size(); };
  if (row > reading.records.rows.size() || std::ranges::any_of(edits, is_outside)) return Refusal::no_such_cell;

  const Editor editor(text, reading, row, edits);
  for (const Spelling spelling : {Spelling::natural, Spelling::explicit_marks, Spelling::explicit_table}) {
    std::string edited = editor.edited(spelling);
    Reading check;
    if (read(edited, overrides, check) || !editor.is_faithful(check.table)) continue;
    if (spelling != Spelling::natural || ambiguities(check.table) <= ambiguities(reading.table)) return edited;
  }
  return Refusal::no_such_cell;
}

}  // namespace r2lab::table
