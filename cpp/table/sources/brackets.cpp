#include "table/sources/brackets.hpp"

#include <algorithm>
#include <utility>

#include "table/sources/code.hpp"
#include "table/sources/console.hpp"
#include "table/values/cell.hpp"

namespace r2lab::table {
namespace {

class Parser {
 public:
  Parser(Text text, bool commas_are_in_numbers) : text_(text), scanner_{text}, joins_commas_(commas_are_in_numbers) {}

  std::optional<Brackets> run() {
    while (!scanner_.done() && !found_.is_overfull()) {
      step();
      if (is_hopeless_ || strays_ > 4 + records().cells.size() / 4) return std::nullopt;
    }
    // The last list may still be being typed, but a stray bracket in a table starts none.
    if (depth_ == 1 && !is_bare() && !top().is_nest && top().group.name.empty() &&
        top().group.whole.data() < line_begin_ && (top().group.bracket != '[' || found_.has_strays))
      return std::nullopt;
    while (depth_ > 0) close();
    end_line();
    if (records().rows.empty() || records().cells.size() <= 2 * strays_) return std::nullopt;
    return std::move(found_);
  }

 private:
  struct Frame {
    Group group;
    size_t first = 0;  ///< The first cell of the run being read.
    uint32_t line = 0;
    bool is_code = false;
    bool is_column = false;  ///< It has a name of its own in a call such as data.frame(…).
    bool has_loop = false;   ///< As in [2 * v for v in [1, 2]].
    bool has_range = false;  ///< As in c(1:3, 7).
    bool has_parts = false;  ///< Groups inside, or rows.
    bool is_nest = false;
    bool has_commas = false;
    bool has_loose_commas = false;
    bool has_other_separators = false;
    Text tight_comma;
  };

  Records& records() { return found_.records; }
  const char* at() const { return begin_of(scanner_.rest); }
  Frame& top() { return frames_[depth_ - 1]; }
  bool is_bare() { return depth_ > 0 && top().group.bracket == '\0'; }

  void step() {
    const char c = scanner_.peek();
    if (is_line_break(c)) return take_line_break();
    // Accountants' negative numbers have tabs between their brackets, and terminal colour codes have brackets too.
    if (c == '\t' && depth_ == 0 && line_has_group_) is_hopeless_ = true;
    if (c == '\x1B') is_hopeless_ = true;
    if (!scanner_.advance(space_length(scanner_.rest)).empty()) return;
    line_has_text_ = true;
    if (has_margin_ && at() == line_begin_ && !scanner_.advance(margin_length(scanner_.rest)).empty()) return;
    if (!scanner_.take_one_of("#|`|//|% |").empty()) {
      line_has_text_ = c != '`';
      scanner_.advance(line_end(at(), end_of(text_)) - at());
    } else if (scanner_.starts_with_one_of("[|(|{|（|")) {
      if (!take_printed_index()) open({});
    } else if (!scanner_.take_one_of("]|)|}|）|").empty()) {
      if (depth_ > 0) close();
    } else if (!scanner_.take_one_of(",|，|、|;|").empty()) {
      take_separator(c);
    } else if (!scanner_.take_one_of("=|<-|:|").empty()) {
      take_key();
    } else {
      take_atom();
    }
  }

  void take_line_break() {
    if (is_bare()) close();
    // MATLAB ends a row at a line break. NumPy wraps only long lines, and other languages have commas.
    if (depth_ > 0 && top().group.bracket == '[' && !top().has_commas && at() - line_begin_ < 56) end_row();
    end_line();
    scanner_.advance(break_length(at(), end_of(text_)));
    line_begin_ = at();
    ++line_;
  }

  void end_line() {
    if (depth_ == 0 && line_has_text_ && !line_has_group_) found_.other_lines.push_back(line_);
    line_has_text_ = line_has_group_ = false;
    last_atom_ = {};
  }

  void take_separator(char c) {
    last_atom_ = {};
    key_ = {};
    if (depth_ == 0) return;
    if (c == ';' && top().group.bracket == '[') return end_row();
    Frame& frame = top();
    if (c == ';') {
      frame.has_other_separators = true;
    } else if (c == ',' && is_digit(at()[-2]) && is_digit(scanner_.peek())) {
      frame.tight_comma = spanning(records().cells.empty() ? between(at(), at()) : records().cells.back(),
                                   Scanner{scanner_.rest}.take_digits());
      if (scanner_.peek() == '0' && is_digit(scanner_.peek(1))) found_.commas_are_in_numbers = true;
    } else {
      frame.has_loose_commas = true;
    }
    frame.has_commas = frame.has_commas || c != ';';
  }

  /// What came before turns out to be a name.
  void take_key() {
    const Text word = std::exchange(last_atom_, {});
    if (word.empty()) return;
    if (depth_ > 0 && records().cells.size() > top().first) drop_cells(records().cells.size() - 1);
    if (is_bare()) close();
    // At the start of a line a name may be several words, unless they are a prompt or a declaration.
    const Text words =
        depth_ == 0 && !line_has_group_ && at() - line_begin_ < 80 ? trim(between(line_begin_, end_of(word))) : word;
    const bool is_code =
        contains(words, '>') || is_one_of(Scanner{words}.take_letters(), "const|let|var|double|float|int|");
    key_ = is_code ? word : words;
  }

  Text take_word() {
    const char quote = scanner_.peek();
    size_t length = 1;
    if ((quote == '"' || quote == '\'') && (at() == begin_of(text_) || !contains(")]", at()[-1]))) {
      for (; length < scanner_.rest.size() && !is_line_break(scanner_.peek(length)); ++length) {
        if (scanner_.peek(length) != quote || scanner_.peek(length - 1) == '\\') continue;
        if (scanner_.peek(++length) != quote) break;
      }
      return scanner_.advance(length);
    }
    for (; length < scanner_.rest.size(); ++length) {
      const char c = scanner_.rest[length];
      if (is_digit(c) || is_letter(c) || c == '.') continue;
      // The step of a range may start with a sign or a point, as in 9:-1:1 and 0:.5:2.
      const size_t gap = c == ':' && !is_letter(quote) && contains("-.", scanner_.peek(length + 1)) ? 2 : 1;
      const bool is_in_number = is_digit(scanner_.rest[length - 1]) && is_digit(scanner_.peek(length + gap));
      if (is_in_number && ((c == ':' && (depth_ == 0 || top().group.bracket != '{')) || (c == ',' && joins_commas_)))
        continue;
      Scanner ahead{between(at() + length, end_of(text_))};
      if (contains("[](){},;=:", c) || space_length(ahead.rest) > 0 || !ahead.take_one_of("<-|，|、|（|）|").empty())
        break;
    }
    return scanner_.advance(length);
  }

  bool is_in_call() { return depth_ > 0 && top().group.bracket == 'c'; }

  /// "x = 1:3" in a call or as a statement, but not the setting "start = 10:30" or "Time: 1:30".
  bool is_named_range(Text atom) {
    if (key_.empty() || (depth_ > 0 && !is_in_call()) || is_attribute(key_)) return false;
    const std::optional<Range> range = range_of(atom);
    if (!range || depth_ > 0) return range.has_value();
    const Text sign = trim(between(end_of(key_), begin_of(atom)));
    Scanner after = scanner_;
    after.skip_spaces();
    const bool is_last = after.done() || contains("\r\n;#", after.peek());
    // 10:30 and 10:20:45 may be times, but not 10:10:50, whose steps land on its end.
    const bool lands = range->step > 1 && range->size() > 2 && (range->last - range->first) % range->step == 0;
    return is_last && (sign == "<-" || (sign == "=" && (range->first <= 1 || lands || !is_value(atom))));
  }

  void note_unread(Text code) {
    if (found_.unread.size() < kMaxNotedLines) found_.unread.push_back(code);
  }

  void take_atom() {
    Text atom = take_word();
    if (scanner_.peek() == '(' && depth_ > 0 && (contains(atom, "float") || contains(atom, "int6"))) {
      // NumPy prints a number as np.float64(1.5).
      scanner_.advance(1);
      if (!scanner_.done()) atom = take_word();
      scanner_.take(')');
    } else if (scanner_.peek() == '(' || scanner_.peek() == '[') {
      // As in -c(1, 2) and 2*[1, 2].
      const Text callee = atom.substr(atom.find_last_of(kOperators) + 1);
      if (callee.empty() || is_letter(callee[0]) || callee[0] == '.') return open(callee);
    }
    // R's whole numbers.
    if (is_in_call() && atom.size() > 1 && atom.back() == 'L' && is_digit(end_of(atom)[-2])) atom.remove_suffix(1);
    if (is_named_range(atom)) {
      push('c', begin_of(atom), false);
      if (is_hopeless_) return;
      records().cells.push_back(atom);
      return close();
    }
    if (is_in_call() && contains(atom, ':') && is_digit(atom.back())) {
      const bool is_vector = Text(begin_of(top().group.whole), 2) == "c(";
      if (is_vector) top().has_range = true;
      if (!is_vector && !top().is_code && !is_attribute(key_)) note_unread(atom);
    }
    if (depth_ == 0 && !key_.empty() && is_value(atom) && end_of(key_) > line_begin_) push('\0', begin_of(atom), false);
    if (depth_ == 0) {
      strays_ += is_value(atom) ? 1 : 0;
      found_.has_strays = true;
      key_ = {};
    } else {
      top().has_loop = top().has_loop || atom == "for";
      top().has_other_separators = top().has_other_separators || !last_atom_.empty();
      if (records().cells.size() == top().first) top().line = line_;
      if (!key_.empty()) {
        found_.keys.resize(records().cells.size());
        found_.keys.push_back(std::exchange(key_, {}));
      }
      records().cells.push_back(atom);
    }
    last_atom_ = atom;
  }

  /// R starts each line of a printed vector with the place of its first value.
  bool take_printed_index() {
    if (depth_ > 0 || line_has_group_) return false;
    Scanner ahead = scanner_;
    const Text index = ahead.take('[') ? ahead.take_digits() : Text();
    if (index.empty() || !ahead.take(']') || ahead.take_any(" ").empty() || ahead.done() ||
        contains("[\r\n", ahead.peek()))
      return false;
    scanner_ = ahead;
    push('\0', at(), false);
    top().group.variable = at();
    if (index != "1" && !found_.groups.empty() && found_.groups.back().bracket == '\0') {
      top().group = found_.groups.back();
      top().first = records().rows.back().first;
      top().line = records().rows.back().line;
      found_.groups.pop_back();
      records().rows.pop_back();
    }
    return true;
  }

  void open(Text callee) {
    const bool is_wide = !is_ascii(scanner_.peek());
    const char bracket = is_wide ? '(' : scanner_.peek();
    const char* const start = callee.empty() ? at() : begin_of(callee);
    const bool is_aside = is_in_call() && is_attribute(key_);
    const bool is_column = is_in_call() && !top().is_code && !key_.empty() && !is_aside;
    const bool is_code = is_aside || (!callee.empty() && (bracket != '(' || !only_holds(callee)));
    if (is_bare()) {
      // In y = 2 * [1, 2] the name is the list's.
      const Text name = ends_in_operator(between(begin_of(text_), start)) ? top().group.name : Text();
      close();
      key_ = name;
    }
    push(!callee.empty() && callee[0] >= 'a' ? 'c' : bracket, start, is_code);
    top().is_column = is_column;
    scanner_.advance(is_wide ? Text("（").size() : 1);
  }

  void push(char bracket, const char* start, bool is_code) {
    is_hopeless_ = is_hopeless_ || depth_ == frames_.size();
    if (is_hopeless_) return;
    Frame frame;
    if (depth_ > 0) {
      discard_run();
      top().has_parts = top().is_nest = true;
      frame.group = top().group;
      frame.is_code = top().is_code;
    }
    frame.group.whole = between(start, start);
    frame.group.bracket = bracket;
    if (!key_.empty()) frame.group = {frame.group.whole, std::exchange(key_, {}), start, bracket};
    frame.first = records().cells.size();
    frame.line = line_;
    frame.is_code = frame.is_code || is_code;
    frames_[depth_++] = frame;
    last_atom_ = {};
  }

  void drop_cells(size_t first) {
    records().cells.resize(first);
    found_.keys.resize(std::min(found_.keys.size(), first));
  }

  /// Values beside groups belong to none. Those with names are settings, such as dtype=float.
  void discard_run() {
    for (size_t i = top().first; i < records().cells.size() && !top().is_code; ++i) {
      strays_ += (i >= found_.keys.size() || found_.keys[i].empty()) && is_value(records().cells[i]) ? 1 : 0;
    }
    drop_cells(top().first);
  }

  void add_group(Text whole) {
    Frame& frame = top();
    const Record record = records().since(frame.first, frame.line);
    if (record.count == 0) return;
    records().rows.push_back(record);
    found_.groups.push_back(frame.group);
    found_.groups.back().whole =
        whole.empty() ? spanning(records().cells[record.first], records().cells.back()) : whole;
    frame.first = records().cells.size();
    if (frame.tight_comma.empty()) return;
    if (frame.has_other_separators) found_.commas_are_in_numbers = true;
    if (frame.has_loose_commas && found_.mixed_commas.empty()) found_.mixed_commas = frame.tight_comma;
  }

  void end_row() {
    if (top().is_code || top().is_nest || records().cells.size() == top().first) return;
    top().has_parts = true;
    add_group({});
  }

  /// Between points, a dash or a slash only separates.
  void note_arithmetic(const Frame& frame, size_t cells) {
    const Text whole = between(begin_of(frame.group.whole), at());
    const bool is_computed = (frame.has_loop && frame.is_nest) || (frame.has_range && cells > 1);
    if (is_bare() || (frame.group.bracket == '(' && cells > 0 && cells <= 2)) return;
    const Text before = between(begin_of(text_), begin_of(whole));
    const bool is_bold = before.ends_with("**") && scanner_.rest.starts_with("**");
    if (!is_computed && (is_bold || (!ends_in_operator(before) && !starts_with_operator(scanner_.rest)))) return;
    std::vector<Text>& operands = records().operands;
    while (!operands.empty() && begin_of(operands.back()) >= begin_of(whole)) operands.pop_back();
    operands.push_back(whole);
  }

  void close() {
    const Frame& frame = top();
    const Cells cells = records().of(records().since(frame.first, 0));
    // "n = 5" is a setting, and "Date: 5 May" a remark.
    const bool is_setting =
        is_bare() && !frame.group.name.empty() && (cells.size() < 2 || value_count(cells) * 4 < cells.size() * 3);
    if (frame.is_code || is_setting) {
      if (frame.is_column) note_unread(between(begin_of(frame.group.whole), at()));
      drop_cells(frame.first);
    } else {
      line_has_group_ = true;
      note_arithmetic(frame, cells.size());
      frame.is_nest ? discard_run()
                    : add_group(frame.has_parts || is_bare() ? Text() : between(begin_of(frame.group.whole), at()));
    }
    if (--depth_ > 0) top().first = records().cells.size();
    key_ = last_atom_ = {};
  }

  Text text_;
  Scanner scanner_;
  bool joins_commas_;
  bool has_margin_ = has_margin(text_);
  Brackets found_;
  std::array<Frame, 12> frames_;
  size_t depth_ = 0;
  size_t strays_ = 0;
  bool is_hopeless_ = false;
  Text key_;
  Text last_atom_;  ///< Empty unless only spaces have followed it.
  uint32_t line_ = 1;
  const char* line_begin_ = begin_of(text_);
  bool line_has_text_ = false;
  bool line_has_group_ = false;
};

}  // namespace

std::optional<Brackets> find_brackets(Text text, bool commas_are_in_numbers) {
  return Parser(text, commas_are_in_numbers).run();
}

}  // namespace r2lab::table
