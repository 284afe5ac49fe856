#pragma once

#include <array>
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
bool contains(Text text, char c);
bool has_digit(Text text);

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

/// A word list is lower-case words, each followed by '|'. Matching ignores ASCII case.
bool is_one_of(Text word, Text list);

/// Stands before a run of superscripts in folded text.
inline constexpr char kSuperscript = '\x02';

/// A cell, unwrapped, with full-width and typeset characters as their ASCII twins. Empty when too long to be a value.
class Folded {
 public:
  explicit Folded(Text cell);
  Folded(const Folded&) = delete;
  Folded& operator=(const Folded&) = delete;
  Text text() const { return text_; }

 private:
  std::array<char, 96> buffer_;
  Text text_;
};

/// Takes pieces off the front of a text.
struct Scanner {
  bool done() const { return rest.empty(); }
  char peek(size_t ahead = 0) const { return ahead < rest.size() ? rest[ahead] : '\0'; }
  Text advance(size_t count);
  bool take(char c);
  /// The first word of a word list that starts the text, or nothing.
  Text take_one_of(Text list);
  Text take_any(Text characters);
  Text take_digits();
  Text take_letters();
  void skip_spaces() { take_any(" "); }

  Text rest;
};

/// The value of a run of digits, which stops growing past a billion.
int to_int(Text digits);
/// A whole number in at least `width` digits.
std::string to_digits(size_t value, size_t width = 1);

}  // namespace r2lab::table
