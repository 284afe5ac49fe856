#include "table/sources/dialect.hpp"

#include <algorithm>

#include "table/sources/attempt.hpp"
#include "table/sources/console.hpp"
#include "table/values/cell.hpp"

namespace r2lab::table {
namespace {

struct Candidate {
  Dialect dialect;
  /// How unlikely the separator is to be there by chance. Commas and spaces are also found inside numbers and names.
  double weight;
};

/// Where a space follows each separating comma, the other commas are inside numbers.
constexpr WordList kLooseComma = ", |";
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
  if (dialect.wide_marks.text() == kLooseComma.text()) return contains(text, ", ") && has_comma_between_digits(text);
  const Text marks = dialect.separator == Separator::space ? " |\t|　|\xC2\xA0|" : dialect.wide_marks.text();
  if (marks.empty()) return contains(text, mark_of(dialect.separator));
  for (Scanner scanner{marks}; !scanner.done(); scanner.advance(1)) {
    const Text mark = scanner.advance(scanner.rest.find('|'));
    if ((mark.size() > 1 || dialect.wide_marks.text().empty()) && contains(text, mark)) return true;
  }
  return false;
}

/// The line of the text that reads as this line of its excerpt.
Text example_of(const Attempt& attempt, Text text) {
  const auto is_split = [](Record row) { return row.count >= 2; };
  const Text line = extent_of(attempt.records.of(*std::ranges::find_if(attempt.typical.rows, is_split)));
  const Text start(begin_of(line), std::min<size_t>(line.size(), 60));
  const size_t found = text.find(start);
  return found == Text::npos ? Text() : Text(begin_of(text) + found, start.size());
}

void note_doubt(Notes& notes, Text example, Separator taken, Separator other) {
  notes.add("ambiguous_separator").between(name_of(taken), name_of(other)).example = example;
}

}  // namespace

Dialect choose_dialect(Text text, std::optional<Separator> wanted, Notes& notes) {
  // Excel's own way to say it.
  Scanner opening{text};
  opening.take('"');
  const char declared = opening.take_one_of("sep=|").empty() ? '\0' : opening.peek();

  const std::string excerpt = excerpt_of(text);
  std::optional<Attempt> best;
  std::optional<Dialect> first_found;
  bool spaces_hold = false;
  for (const Candidate& candidate : kCandidates) {
    const Separator separator = candidate.dialect.separator;
    if (!wanted && declared == mark_of(separator)) return candidate.dialect;
    if ((wanted && separator != wanted) || !occurs(candidate.dialect, excerpt)) continue;
    Attempt attempt(excerpt, candidate.dialect, candidate.weight);
    if (!first_found && separator != Separator::space) first_found = attempt.dialect;
    if (attempt.score > (best ? best->score : 0)) {
      best.emplace(std::move(attempt));
    } else if (best && separator == Separator::space) {
      // As in "A 1,5", which is also the name "A 1" and the number 5.
      spaces_hold = attempt.score > 0 && attempt.values >= best->values && attempt.has_header == best->has_header &&
                    attempt.typical.width == best->typical.width &&
                    attempt.typical.rows.size() == best->typical.rows.size();
    }
  }
  if (wanted) return best ? best->dialect : Dialect{*wanted};
  // No line has values in several cells: a single column, a table of words, or one that is just being started.
  if (!best) {
    const bool has_values = typical_rows(split(excerpt, kOneColumn)).rows.size() > 1;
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

void resplit_header(Records& records) {
  const TypicalRows typical = typical_rows(records);
  const auto is_usual = [&](Record row) {
    return row.count == typical.width && row.is_comment == 0 && value_count(records.of(row)) > 0;
  };
  const auto first = std::ranges::find_if(records.rows, is_usual);
  if (typical.width < 2 || first == records.rows.begin() || first == records.rows.end()) return;
  Record& header = first[-1];
  // "Hours of TV, Test score" over "1 92", or "x\ty" over "1,92".
  if (records.separator != Separator::space && header.count > 1) return;
  const Text line =
      header.is_comment != 0 ? without_comment_mark(extent_of(records.of(header))) : extent_of(records.of(header));
  for (const Dialect dialect :
       {Dialect{Separator::comma, "，|、|,|"}, Dialect{Separator::semicolon}, Dialect{Separator::tab}}) {
    const bool is_own = dialect.separator == Separator::tab && records.separator == Separator::space;
    const auto is_name = [](Text name) { return kind_of(name) == Kind::text && !contains(trim(name), "  "); };
    if (is_own) continue;
    const Records names = split(line, dialect);
    if (names.cells.size() != typical.width || !std::ranges::all_of(names.cells, is_name)) continue;
    header.first = static_cast<uint32_t>(records.cells.size());
    header.count = static_cast<uint32_t>(typical.width);
    for (const Text name : names.cells) records.cells.push_back(trim(name));
    return;
  }
}

}  // namespace r2lab::table
