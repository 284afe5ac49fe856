#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace r2lab::table {

/// UTF-8, though nothing here depends on its being valid.
using Text = std::string_view;

inline constexpr Text kByteOrderMark = "\xEF\xBB\xBF";

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
inline bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
inline bool is_line_break(char c) { return c == '\n' || c == '\r'; }
inline const char* begin_of(Text text) { return text.data(); }
inline const char* end_of(Text text) { return text.data() + text.size(); }
inline Text between(const char* begin, const char* end) { return {begin, static_cast<size_t>(end - begin)}; }
/// From the start of one part of a text to the end of a later one.
inline Text spanning(Text first, Text last) { return between(begin_of(first), end_of(last)); }

bool contains(Text text, Text part);
inline bool contains(Text text, char c) {
  return std::ranges::any_of(text, [c](char other) { return other == c; });
}
inline bool has_digit(Text text) { return std::ranges::any_of(text, is_digit); }

/// Bytes of the white-space character that starts the text, or 0.
size_t space_length(Text text);
/// Bytes of the line break at `at`, which is before `end`.
inline size_t break_length(const char* at, const char* end) {
  return at[0] == '\r' && at + 1 < end && at[1] == '\n' ? 2 : 1;
}
/// The first line break from `at` on, or `end`.
const char* line_end(const char* at, const char* end);
/// The start of the line that holds `at`.
const char* line_start(Text text, const char* at);

Text trim(Text text);
/// A cell without the space and the quotation marks around it.
Text unwrap(Text cell);
/// What a cell says: unwrapped, with doubled quotation marks made single.
std::string label_of(Text cell);
void append_label(Text cell, std::string& out);

/// A text that has more than `most` characters, cut there and ended with "…".
std::string shortened(Text text, size_t most);

/// Lower-case words, each followed by '|'. Matching ignores ASCII case.
class WordList {
 public:
  consteval WordList(const char* words = "") : words_(words) {
    for (const char* at = words; *at != '\0'; ++at) {
      if (at == words || at[-1] == '|') initials_ |= bit_of(*at);
    }
  }

  Text text() const { return words_; }
  /// The length of the first word that is the whole text, or only its start; 0 when there is none. Most texts are
  /// turned away by their first byte.
  [[gnu::always_inline]] size_t match(Text text, bool whole) const {
    return text.empty() || (initials_ & bit_of(text[0])) == 0 ? 0 : search(words_, text, whole);
  }

 private:
  /// A letter has the same bit in either case, and all that is not ASCII has bit 0.
  [[gnu::always_inline]] static constexpr uint64_t bit_of(unsigned char c) {
    return uint64_t{1} << (c < 0x40 ? c : (c < 0x80 ? c % 32 : 0));
  }
  static size_t search(const char* words, Text text, bool whole);

  const char* words_;
  uint64_t initials_ = 0;
};

inline bool is_one_of(Text word, WordList list) { return list.match(word, true) > 0; }

/// Stands before a run of superscripts in folded text.
inline constexpr char kSuperscript = '\x02';

/// A cell, unwrapped, with full-width and typeset characters as their ASCII twins. Empty when too long to be a value.
class Folded {
 public:
  static constexpr size_t kLongest = 96;

  explicit Folded(Text cell);
  Folded(const Folded&) = delete;
  Folded& operator=(const Folded&) = delete;
  Text text() const { return text_; }

 private:
  std::array<char, kLongest> buffer_;
  Text text_;
};

/// Takes pieces off the front of a text.
struct Scanner {
  bool done() const { return rest.empty(); }
  char peek(size_t ahead = 0) const { return ahead < rest.size() ? rest[ahead] : '\0'; }
  Text advance(size_t count) {
    const Text taken(begin_of(rest), count);
    rest.remove_prefix(count);
    return taken;
  }
  bool take(char c) { return !advance(rest.starts_with(c) ? 1 : 0).empty(); }
  /// The first word of a list that starts the text, or nothing.
  [[gnu::always_inline]] Text take_one_of(WordList list) { return advance(list.match(rest, false)); }
  bool starts_with_one_of(WordList list) const { return list.match(rest, false) > 0; }
  template <class Test>
  Text take_while(Test passes) {
    return advance(std::ranges::find_if_not(rest, passes) - rest.begin());
  }
  Text take_any(Text characters) {
    return take_while([&](char c) { return contains(characters, c); });
  }
  Text take_digits() {
    return take_while([](char c) { return is_digit(c); });
  }
  Text take_letters() {
    return take_while([](char c) { return is_letter(c); });
  }
  void skip_spaces() {
    take_while([](char c) { return c == ' '; });
  }

  Text rest;
};

/// The value of a run of digits, which stops growing past a billion.
int to_int(Text digits);
/// A whole number in at least `width` digits.
std::string to_digits(size_t value, size_t width = 1);

}  // namespace r2lab::table
