#include "table/sources/dialect.hpp"

#include <algorithm>
#include <cmath>

#include "table/sources/console.hpp"
#include "table/sources/words.hpp"
#include "table/values/cell.hpp"
#include "table/values/number.hpp"

namespace r2lab::table {
namespace {

struct Candidate {
  Dialect dialect;
  /// How unlikely the separator is to be there by chance. Commas and spaces are also found inside numbers and names.
  double weight;
};

/// Where a space follows each separating comma, the other commas are inside numbers.
constexpr Text kLooseComma = ", |";
constexpr Dialect kOneColumn{Separator::tab};
constexpr std::array<Candidate, 9> kCandidates{{{{Separator::tab}, 1.5},
                                                {{Separator::semicolon}, 1},
                                                {{Separator::semicolon, "；|;|"}, 1},
                                                {{Separator::pipe}, 1},
                                                {{Separator::pipe, "│|┆|┃|｜|"}, 1},
                                                {{Separator::comma}, 0.2},
                                                {{Separator::comma, kLooseComma}, 0.21},
                                                {{Separator::comma, "，|、|,|"}, 0.15},
                                                {{Separator::space}, 0}}};

/// Whole lines from the start, the middle and the end, past any comments, as one text. A very long line is cut.
std::string excerpt_of(Text text) {
  constexpr size_t kWhole = 3072;
  constexpr size_t kLines = 8;
  constexpr size_t kLongest = 32'768;
  if (text.size() <= kWhole) return std::string(text);
  std::string excerpt;
  const char comment = has_margin(text) ? '\n' : '#';
  const char* at = begin_of(text);
  for (const size_t offset : {size_t{0}, text.size() / 2, text.size() - text.size() / 8}) {
    if (begin_of(text) + offset > at) at = line_end(begin_of(text) + offset, end_of(text));
    for (; at < end_of(text) && (is_line_break(*at) || *at == comment); ++at) {
      if (*at == '#') at = line_end(at, end_of(text)) - 1;
    }
    const char* const start = at;
    const char* const last = start + std::min<size_t>(kLongest, end_of(text) - start);
    for (size_t lines = 0; lines < kLines && at < last; ++lines) {
      while (at < last && is_line_break(*at)) ++at;
      at = line_end(at, last);
    }
    excerpt.append(between(start, at)).append("\n");
  }
  return excerpt;
}

bool has_comma_between_digits(Text text) {
  for (size_t i = 2; i < text.size(); ++i) {
    if (text[i - 1] == ',' && is_digit(text[i - 2]) && is_digit(text[i])) return true;
  }
  return false;
}

bool occurs(const Dialect& dialect, Text text) {
  if (dialect.wide_marks == kLooseComma) return contains(text, ", ") && has_comma_between_digits(text);
  const Text marks = dialect.separator == Separator::space ? " |\t|　|\xC2\xA0|" : dialect.wide_marks;
  if (marks.empty()) return contains(text, mark_of(dialect.separator));
  for (Scanner scanner{marks}; !scanner.done(); scanner.advance(1)) {
    const Text mark = scanner.advance(scanner.rest.find('|'));
    if ((mark.size() > 1 || dialect.wide_marks.empty()) && contains(text, mark)) return true;
  }
  return false;
}

/// An excerpt split one way.
struct Trial {
  Trial(Text excerpt, const Candidate& candidate) : dialect(candidate.dialect), records(split(excerpt, dialect)) {
    if (dialect.separator == Separator::space) join_words(records);
    sample = sample_of(records);
    if (sample.width < 2) return;
    const Record& model = *std::ranges::find_if(sample.rows, [&](Record row) { return row.count == sample.width; });
    values = value_count(records.of(model));
    const Cells names = records.of(header_above(model));
    // Names and labels of several words blur the count where spaces separate.
    const bool is_near = dialect.separator == Separator::space && names.size() >= values && names.size() < sample.width;
    has_header = filled_count(names) >= 2 && (names.size() == sample.width || names.size() == values || is_near) &&
                 std::ranges::none_of(names, [&](Text name) { return !name.empty() && is_missplit(name); });
    const bool splits =
        has_header || std::ranges::any_of(sample.rows, [&](Record row) { return filled_count(records.of(row)) >= 2; });
    const double weight = splits ? candidate.weight : -0.5;
    for (const Record& row : sample.rows) {
      const double quality = row.count < 2 ? 0 : quality_of(records.of(row));
      const bool is_setting = records.of(row)[0].ends_with(':');
      if (quality > 0) score += (weight + quality) * (row.count == sample.width ? 1 : 0.6) * (is_setting ? 0.1 : 1);
    }
    if (has_header) score *= 2.2;
    if (dialect.separator == Separator::tab && is_padded(names)) score = 0;
  }

  Record header_above(const Record& row) const {
    Record header;
    for (const Record& other : records.rows) {
      if (other.line >= row.line) break;
      if (other.is_comment == 0 && value_count(records.of(other)) == 0) header = other;
    }
    return header;
  }

  /// Whether a cell shows that its line was split at the wrong marks, as do "1," of "1,\t2" and "5   7" of "1,5   7,2".
  bool is_missplit(Text cell) const {
    if (cell.ends_with(',') && is_value(Text(begin_of(cell), cell.size() - 1))) return true;
    if (dialect.separator == Separator::space)
      return contains(cell, ',') && !cell.ends_with(',') && !cell.ends_with(']');
    return dialect.separator == Separator::comma && is_digit(cell[0]) && contains(trim(cell), "  ");
  }

  /// From 0 to 1: how much of a row is values, beside text with digits, which may be values that were cut badly.
  double quality_of(Cells cells) const {
    double found = 0;
    double all = 0;
    bool has_words = false;
    for (const Text cell : cells) {
      const Kind kind = kind_of(cell);
      if (kind < Kind::text) continue;
      if ((kind == Kind::text || kind == Kind::quantity) && is_missplit(cell) &&
          (kind == Kind::text || contains(cell, "  ")))
        return 0;
      // "1,5 100,2" is more likely split at its space.
      const bool is_spaced = dialect.separator == Separator::comma && is_digit(cell[0]) && contains(trim(cell), ' ') &&
                             (kind == Kind::quantity || (kind == Kind::number && is_digit(cell.back())));
      if (is_value(kind)) found += is_spaced ? 0.2 : 1;
      if (is_value(kind) || has_digit(cell)) ++all;
      has_words = has_words || kind == Kind::text;
    }
    return found == 0 ? 0 : found / (all + (has_words && dialect.separator == Separator::space ? 0.5 : 0));
  }

  /// Whether runs of tabs only line the columns up: the rows differ in their tabs, but not in their filled cells.
  bool is_padded(Cells names) const {
    const Cells first = records.of(sample.rows[0]);
    const size_t filled = filled_count(first);
    bool differs = !names.empty() && used_count(names) != used_count(first);
    for (const Record& row : sample.rows) {
      if (filled_count(records.of(row)) != filled) return false;
      differs = differs || (used_count(records.of(row)) != used_count(first) && row.count != first.size());
    }
    return differs && filled >= 2 && (names.empty() || filled_count(names) == filled);
  }

  Dialect dialect;
  Records records;
  Sample sample;
  size_t values = 0;  ///< In a usual row.
  bool has_header = false;
  double score = 0;
};

/// The line of the text that reads as this line of its excerpt.
Text example_of(const Trial& trial, Text text) {
  const auto is_split = [](Record row) { return row.count >= 2; };
  const Text line = extent_of(trial.records.of(*std::ranges::find_if(trial.sample.rows, is_split)));
  const Text start(begin_of(line), std::min<size_t>(line.size(), 60));
  const size_t found = text.find(start);
  return found == Text::npos ? Text() : Text(begin_of(text) + found, start.size());
}

void note_doubt(Notes& notes, Text example, Separator taken, Separator other) {
  notes.add("ambiguous_separator").with("taken", name_of(taken)).with("other", name_of(other)).example = example;
}

/// "1,5" and "1 500" are two cells or one number. Says which, and whether the other reading holds too.
struct Verdict {
  bool is_one_column = false;
  bool is_doubtful = false;
};

Verdict weigh_one_column(const Trial& trial) {
  if (trial.has_header) return {};
  const std::vector<Record>& rows = trial.sample.rows;
  bool has_unsplit = false;
  bool has_padded_end = false;
  bool ends_differ = false;
  bool has_point = false;  // Other than before cents.
  bool has_thousands = false;
  bool starts_rise = rows.size() >= 3;
  double previous = -HUGE_VAL;
  for (const Record& row : rows) {
    const Cells cells = trial.records.of(row);
    const Kind whole = kind_of(extent_of(cells));
    if (whole != Kind::number && whole != Kind::date) return {};
    const Text last = cells.back();
    const double start = read_plain(cells[0]);
    starts_rise = starts_rise && start > previous && cells.size() <= 2;
    previous = start;
    if (cells.size() == 1) {
      // The last line may still be being typed.
      has_unsplit = has_unsplit || row.line != rows.back().line;
      continue;
    }
    const bool is_money = last.size() >= 3 && !Scanner{cells[0]}.take_one_of(kCurrencies).empty();
    if (whole == Kind::date || is_money || (last.size() > 1 && last[0] == '0' && is_digit(last[1])))
      return {true, false};
    has_point = has_point || (contains(last, '.') && last.size() != Text("200.50").size());
    has_thousands = has_thousands || last.size() == 3;
    has_padded_end = has_padded_end || last.ends_with('0');
    ends_differ = ends_differ || last.size() != trial.records.of(rows[0]).back().size();
  }
  const bool has_one_name = trial.header_above(rows[0]).count == 1;
  if (has_unsplit || has_one_name) {
    // The name may be a title and the short row unfinished, where the first cells rise as x does and the numbers would
    // be oddly written.
    const bool is_odd =
        has_point || (has_unsplit ? !has_one_name && (has_padded_end || has_thousands) : has_padded_end && ends_differ);
    return starts_rise && is_odd ? Verdict{false, true} : Verdict{true, has_unsplit != has_one_name};
  }
  // Decimals are written either all to one length or without zeros at the end.
  return {false, rows.size() > 1 && !(has_padded_end && ends_differ)};
}

}  // namespace

Dialect choose_dialect(Text text, std::optional<Separator> wanted, Notes& notes) {
  // Excel's own way to say it.
  Scanner opening{text};
  opening.take('"');
  const char declared = opening.take_one_of("sep=|").empty() ? '\0' : opening.peek();

  const std::string excerpt = excerpt_of(text);
  std::optional<Trial> best;
  std::optional<Dialect> first_found;
  bool spaces_hold = false;
  for (const Candidate& candidate : kCandidates) {
    const Separator separator = candidate.dialect.separator;
    if (!wanted && declared == mark_of(separator)) return candidate.dialect;
    if ((wanted && separator != wanted) || !occurs(candidate.dialect, excerpt)) continue;
    Trial trial(excerpt, candidate);
    if (!first_found && separator != Separator::space) first_found = trial.dialect;
    if (trial.score > (best ? best->score : 0)) {
      best.emplace(std::move(trial));
    } else if (best && separator == Separator::space) {
      // As in "A 1,5", which is also the name "A 1" and the number 5.
      spaces_hold = trial.score > 0 && trial.values >= best->values && trial.has_header == best->has_header &&
                    trial.sample.width == best->sample.width && trial.sample.rows.size() == best->sample.rows.size();
    }
  }
  if (wanted) return best ? best->dialect : Dialect{*wanted};
  // No line has values in several cells: a single column, a table of words, or one that is just being started.
  if (!best) {
    const bool has_values = sample_of(split(excerpt, kOneColumn)).rows.size() > 1;
    return has_values ? kOneColumn : first_found.value_or(kOneColumn);
  }

  const Separator separator = best->dialect.separator;
  if (separator != Separator::comma && separator != Separator::space) return best->dialect;
  const auto [is_one_column, is_doubtful] = weigh_one_column(*best);
  if (is_doubtful) {
    note_doubt(notes, example_of(*best, text), is_one_column ? Separator::tab : separator,
               is_one_column ? separator : Separator::tab);
  } else if (spaces_hold && !is_one_column && !contains(example_of(*best, text), ", ")) {
    note_doubt(notes, example_of(*best, text), separator, Separator::space);
  }
  return is_one_column ? kOneColumn : best->dialect;
}

}  // namespace r2lab::table
