#include "table/text/text.hpp"

#include <algorithm>

namespace r2lab::table {
namespace {

struct Character {
  char32_t code;
  size_t length;
};

/// Only characters of two and three bytes are ever looked up, so any other byte stands for itself.
Character first_character(Text text) {
  const auto byte = [&](size_t i) -> char32_t { return static_cast<unsigned char>(text[i]); };
  if (byte(0) >> 5 == 0b110 && text.size() >= 2) return {(byte(0) & 0x1F) << 6 | (byte(1) & 0x3F), 2};
  if (byte(0) >> 4 == 0b1110 && text.size() >= 3) {
    return {(byte(0) & 0x0F) << 12 | (byte(1) & 0x3F) << 6 | (byte(2) & 0x3F), 3};
  }
  return {byte(0) < 0x80 ? byte(0) : U'\uFFFD', 1};
}

bool is_invisible(char32_t code) { return (code >= 0x200B && code <= 0x200F) || code == 0xFEFF; }

bool is_space(char32_t code) {
  return code <= ' ' ? code != '\x1B'
                     : code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000;
}

char twin_in(char32_t code, std::u16string_view characters, Text twins) {
  for (size_t i = 0; i < characters.size(); ++i) {
    if (static_cast<char32_t>(characters[i]) == code) return twins[i];
  }
  return '\0';
}

char ascii_twin(char32_t code) {
  if (is_space(code)) return ' ';
  if (code >= U'！' && code <= U'～') return static_cast<char>(code - U'！' + '!');
  return twin_in(code, u"−‐‑‒–—―▲△’ʼ", "---------''");
}

/// Bytes of the terminal colour code that starts the text, or 0.
size_t colour_length(Text text) {
  Scanner scanner{text};
  if (!scanner.take('\x1B') || !scanner.take('[')) return 0;
  scanner.take_any("0123456789;");
  return scanner.take('m') ? text.size() - scanner.rest.size() : 0;
}

}  // namespace

size_t WordList::search(const char* words, Text text, bool whole) {
  const auto lower = [](char c) { return is_letter(c) ? static_cast<char>(c | 0x20) : c; };
  for (const char* word = words; *word != '\0'; ++word) {
    size_t length = 0;
    while (word[length] != '|' && length < text.size() && word[length] == lower(text[length])) ++length;
    if (word[length] == '|' && (!whole || length == text.size())) return length;
    for (word += length; *word != '|';) ++word;
  }
  return 0;
}

bool contains(Text text, Text part) { return text.find(part) != Text::npos; }

size_t space_length(Text text) {
  if (text.empty()) return 0;
  const auto [code, length] = first_character(text);
  return is_space(code) || is_invisible(code) ? length : 0;
}

const char* line_end(const char* at, const char* end) { return std::find_if(at, end, is_line_break); }

const char* line_start(Text text, const char* at) {
  while (at > begin_of(text) && !is_line_break(at[-1])) --at;
  return at;
}

Text trim(Text text) {
  if (!text.empty() && text.front() > ' ' && text.back() > ' ' && is_ascii(text.front()) && is_ascii(text.back())) {
    return text;
  }
  while (const size_t length = space_length(text)) text.remove_prefix(length);
  for (size_t length = 1; length <= std::min<size_t>(3, text.size()); ++length) {
    if (space_length(text.substr(text.size() - length)) != length) continue;
    text.remove_suffix(length);
    length = 0;
  }
  return text;
}

Text unwrap(Text cell) {
  cell = trim(cell);
  size_t mark = 0;
  if (cell.size() >= 2 && (cell.front() == '"' || cell.front() == '\'') && cell.back() == cell.front()) mark = 1;
  if (cell.size() >= 6 && cell.starts_with("“") && cell.ends_with("”")) mark = 3;
  return mark == 0 ? cell : trim(between(begin_of(cell) + mark, end_of(cell) - mark));
}

void append_label(Text cell, std::string& out) {
  const bool is_quoted = trim(cell).starts_with('"');
  for (Scanner scanner{unwrap(cell)}; !scanner.done(); scanner.take('"')) {
    const size_t quote = is_quoted ? scanner.rest.find('"') : Text::npos;
    out.append(scanner.advance(quote == Text::npos ? scanner.rest.size() : quote + 1));
  }
}

std::string label_of(Text cell) {
  std::string label;
  append_label(cell, label);
  return label;
}

std::string shortened(Text text, size_t most) {
  size_t characters = 0;
  Scanner scanner{text};
  const Text start = scanner.take_while([&](char c) { return (c & 0xC0) == 0x80 || ++characters <= most; });
  return std::string(start).append(scanner.done() ? "" : "…");
}

Folded::Folded(Text cell) {
  cell = unwrap(cell);
  if (cell.size() > buffer_.size()) return;
  text_ = cell;
  if (std::ranges::all_of(cell, [](char c) { return c >= ' ' && is_ascii(c); })) return;

  // No replacement is longer than what it replaces, so the buffer is large enough.
  char* out = buffer_.data();
  bool raised = false;
  for (Scanner scanner{cell}; !scanner.done();) {
    if (!scanner.advance(colour_length(scanner.rest)).empty()) continue;
    const auto [code, length] = first_character(scanner.rest);
    const Text character = scanner.advance(length);
    const char superscript = twin_in(code, u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺⁽⁾ᵃᵇᶜᵈᵉ", "0123456789-+()abcde");
    if (superscript != '\0' && !raised) *out++ = kSuperscript;
    raised = superscript != '\0';
    if (const char twin = raised ? superscript : ascii_twin(code)) {
      *out++ = twin;
    } else if (!is_invisible(code)) {
      for (const char byte : code == U'￥' ? Text("¥") : character) *out++ = byte;
    }
  }
  text_ = trim(between(buffer_.data(), out));
}

int to_int(Text digits) {
  int value = 0;
  for (const char digit : digits) value = std::min(value, 100'000'000) * 10 + (digit - '0');
  return value;
}

std::string to_digits(size_t value, size_t width) {
  std::array<char, 20> buffer;
  char* const end = buffer.data() + buffer.size();
  char* first = end;
  for (; first > buffer.data() && (value > 0 || first + width > end); value /= 10) {
    *--first = static_cast<char>('0' + value % 10);
  }
  return std::string(between(first, end));
}

}  // namespace r2lab::table
