#include "table/sources/split.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "table/sources/console.hpp"
#include "table/sources/stamps.hpp"
#include "table/values/cell.hpp"

namespace r2lab::table {
namespace {

// Clang turns these into the vector instructions of whichever machine it compiles for.
using Bytes [[gnu::vector_size(16)]] = unsigned char;
using Flags [[clang::ext_vector_type(16)]] = bool;

/// "#1" and "#N/A" are cells, but "# 1" starts a comment. A lone "#" before a separator is left to the header.
bool is_comment(Text line, char mark) {
  if (line.starts_with("//")) return !line.starts_with("///");
  if (line.starts_with('%')) return line.starts_with("% ") || line.starts_with("%%");
  if (!line.starts_with('#')) return is_prompt(line);
  const Text first(begin_of(line), std::min(line.find(mark), line.size()));
  if (has_digit(first) && !contains(first, ' ') && first.size() < line.size()) return false;
  return kind_of(first) != Kind::missing || (first.size() == line.size() && line.starts_with("###"));
}

class Splitter {
 public:
  Splitter(Text text, const Dialect& dialect)
      : text_(text), at_(begin_of(text)), end_(end_of(text)), dialect_(dialect), mark_(mark_of(dialect.separator)) {
    records_.separator = dialect.separator;
    records_.has_stamps = !dialect.keeps_every_line && has_stamps(text);
  }

  Records run() {
    reserve();
    while (at_ < end_ && !records_.is_overfull()) {
      if (wide_above_ == 0xFF && !has_margin_ && !records_.has_stamps) take_simple_records();
      if (at_ == end_) break;
      take_record();
      if (at_ < end_) at_ += break_length(at_, end_);
      ++line_;
    }
    return std::move(records_);
  }

 private:
  /// A bit for each of the next 16 bytes that may end a cell.
  unsigned stops_at(const char* at) const {
    Bytes bytes;
    if (end_ - at >= 16) [[likely]] {
      std::memcpy(&bytes, at, 16);
    } else {
      std::memset(&bytes, '\n', 16);
      std::memcpy(&bytes, at, end_ - at);
    }
    const auto stops = (bytes == static_cast<unsigned char>(mark_)) | (bytes <= '\r') | (bytes == '"') |
                       (bytes == 0xE2) | (bytes > wide_above_);
    return std::bit_cast<uint16_t>(__builtin_convertvector(stops, Flags));
  }

  const char* next_stop(const char* at) const {
    for (;; at += 16) {
      if (const unsigned stops = stops_at(at)) return at + std::countr_zero(stops);
    }
  }

  /// Growing by doubling would copy a large table several times, and leave holes in the module's memory.
  void reserve() {
    size_t cells = 1;
    size_t lines = 1;
    constexpr size_t kWindows = 16;
    constexpr size_t kWindow = 256;
    const size_t stride = text_.size() / kWindows;
    if (stride < kWindow * 16) {
      records_.cells.reserve(text_.size() / 4);
      return records_.rows.reserve(text_.size() / 8);
    }
    for (size_t start = 0; start < text_.size(); start += stride) {
      char previous = '\n';
      for (const char c : Text(begin_of(text_) + start, std::min(kWindow, text_.size() - start))) {
        const bool ends_line = is_line_break(c) && !is_line_break(previous);
        lines += ends_line ? 1 : 0;
        cells += ends_line || (c == mark_ && previous != ' ') ? 1 : 0;
        previous = c;
      }
    }
    const auto in_all = [&](size_t count) {
      return std::min(count * (stride / kWindow + 1) * 9 / 8, Records::kMostCells + 16);
    };
    records_.cells.reserve(in_all(cells));
    records_.rows.reserve(in_all(lines));
  }

  const char* past_spaces(const char* at) const {
    while (at < end_ && *at == ' ') ++at;
    return at;
  }

  size_t separator_length(const char* at) const {
    if (dialect_.separator != Separator::space) {
      return dialect_.wide_marks.text().empty() ? (*at == mark_ ? 1 : 0)
                                                : Scanner{between(at, end_)}.take_one_of(dialect_.wide_marks).size();
    }
    if (*at == ' ') return 1;
    if (is_line_break(*at) || (is_ascii(*at) && *at > ' ')) return 0;
    const size_t length = space_length(between(at, end_));
    // Between digits, a no-break or thin space groups thousands.
    const bool groups = length > 1 && *at != '\xE3' && at > begin_of(text_) && is_digit(at[-1]) &&
                        Scanner{between(at + length, end_)}.take_digits().size() == 3;
    return groups ? 0 : length;
  }

  /// Moves past a quoted cell. A quotation mark that is not closed at the end of a cell is an ordinary character.
  void skip_quoted() {
    const char* at = past_spaces(at_);
    const bool is_curly = between(at, end_).starts_with("“");
    if (at == end_ || (*at != '"' && !is_curly)) return;
    uint32_t breaks = 0;
    for (++at;; ++at) {
      if (at == end_ || (is_curly && (is_line_break(*at) || between(at, end_).starts_with("“")))) return;
      if (is_curly && between(at, end_).starts_with("”")) break;
      if (!is_curly && *at == '"') {
        ++at;
        if (at == end_ || *at != '"') break;
      }
      if (is_line_break(*at) && break_length(at, end_) == 1) ++breaks;
    }
    if (is_curly) at += Text("”").size();
    while (at < end_ && *at == ' ' && mark_ != ' ') ++at;
    if (at < end_ && !is_line_break(*at) && separator_length(at) == 0) return;
    at_ = at;
    line_ += breaks;
  }

  void take_cells(bool may_quote) {
    const bool is_spaced = dialect_.separator == Separator::space;
    for (;;) {
      if (is_spaced) {
        at_ = past_spaces(at_);
        while (at_ < end_ && separator_length(at_) > 0) at_ += separator_length(at_);
        if (at_ == end_ || is_line_break(*at_)) return;
      }
      const char* const start = at_;
      if (at_ < end_ && (*at_ == '"' || *at_ == ' ' || *at_ == '\xE2') && may_quote) skip_quoted();
      size_t separator = 0;
      for (;; ++at_) {
        at_ = next_stop(at_);
        if (at_ == end_ || is_line_break(*at_)) break;
        separator = separator_length(at_);
        if (separator > 0) break;
      }
      records_.cells.push_back(between(start, at_));
      if (separator == 0 || records_.is_overfull()) return;
      at_ += separator;
    }
  }

  /// Whether a line is sure not to be blank, a rule or a comment.
  bool starts_ordinarily(const char* at) const {
    at = past_spaces(at);
    if (at < end_ && (*at == '-' || *at == '"' || *at == '$')) ++at;
    return at < end_ && (is_digit(*at) || is_letter(*at));
  }

  /// Takes ordinary lines without quotation marks, looking at each byte once, and stops before any other.
  void take_simple_records() {
    if (!starts_ordinarily(at_)) return;
    std::vector<Text>& cells = records_.cells;
    const char* start = at_;
    size_t first = cells.size();
    for (const char* chunk = at_; end_ - chunk > 16 && !records_.is_overfull(); chunk += 16) {
      for (unsigned stops = stops_at(chunk); stops != 0; stops &= stops - 1) {
        const char* const stop = chunk + std::countr_zero(stops);
        if (*stop != mark_ && !is_line_break(*stop)) return cells.resize(first);
        if (stop < start) continue;  // The second half of CR LF.
        cells.push_back(between(start, stop));
        start = stop + break_length(stop, end_);
        if (*stop == mark_) continue;
        records_.rows.push_back(records_.since(first, line_++));
        first = cells.size();
        at_ = start;
        if (start == end_ || !starts_ordinarily(start)) return;
      }
    }
    if (!records_.is_overfull()) cells.resize(first);
  }

  void take_record() {
    const size_t first = records_.cells.size();
    const uint32_t line = line_;
    const size_t margin = has_margin_ ? margin_length(between(at_, end_)) : 0;
    at_ += margin;
    const bool is_ordinary = dialect_.keeps_every_line ? !is_line_break(*at_) : !has_margin_ && starts_ordinarily(at_);
    bool comment = false;
    if (!is_ordinary) {
      const char* const end = line_end(at_, end_);
      const Text whole = trim(between(at_, end));
      if (whole.empty() || is_rule(whole)) {
        at_ = end;
        return;
      }
      comment = (has_margin_ && margin == 0) || is_comment(whole, mark_);
    }
    if (const std::optional<Stamp> stamp =
            records_.has_stamps ? stamp_of(between(at_, line_end(at_, end_))) : std::nullopt) {
      at_ = begin_of(stamp->rest);
      if (stamp->rest.empty()) return;
      if (has_digit(stamp->rest)) records_.cells.push_back(stamp->time);
    }
    take_cells(!comment);
    Record record = records_.since(first, line);
    record.is_comment = comment ? 1 : 0;
    // A line that starts with a stamp may have nothing after it.
    if ((is_ordinary && !records_.has_stamps) || used_count(records_.of(record)) > 0) {
      records_.rows.push_back(record);
    } else if (!records_.is_overfull()) {
      records_.cells.resize(first);
    }
  }

  Text text_;
  const char* at_;
  const char* end_;
  Dialect dialect_;
  char mark_;
  /// Bytes above this start characters that may be separators.
  unsigned char wide_above_ = mark_ == ' ' || !dialect_.wide_marks.text().empty() ? 0xC1 : 0xFF;
  bool has_margin_ = !dialect_.keeps_every_line && has_margin(text_);
  uint32_t line_ = 1;
  Records records_;
};

}  // namespace

bool is_rule(Text line) {
  if (line.starts_with("```") || line.starts_with("~~~")) return true;
  Scanner scanner{line};
  for (; !scanner.done(); scanner.advance(std::min<size_t>(3, scanner.rest.size()))) {
    scanner.take_any("-=_+|: \t");
    if (!scanner.done() && !scanner.rest.starts_with("\xE2\x94") && !scanner.rest.starts_with("\xE2\x95")) return false;
  }
  return line.size() >= 3 && (contains(line, "--") || contains(line, "==") || contains(line, "__") ||
                              contains(line, "|") || contains(line, '\xE2'));
}

Records split(Text text, const Dialect& dialect) { return Splitter(text, dialect).run(); }

Text without_comment_mark(Text cell) {
  Scanner scanner{trim(cell)};
  scanner.take_any("#%/");
  return trim(scanner.rest);
}

}  // namespace r2lab::table
