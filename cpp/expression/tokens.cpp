#include "expression/tokens.hpp"

#include <algorithm>
#include <bit>
#include <optional>

namespace r2lab::expression {
namespace {

struct Character {
  /// In plain form.
  char32_t code = 0;
  std::string_view source;
  Span span;
  bool is_raised = false;
};

using Characters = std::span<const Character>;

Character plain_form(Character character) {
  constexpr std::u32string_view raised = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
  constexpr std::u32string_view typeset = U"₀₁₂₃₄₅₆₇₈₉−–‐ー×·⋅∙∗・÷⁄{}\t\n\r\u00a0\u2009\u202f\u3000";
  constexpr std::u32string_view plain = U"0123456789----******//()       ";
  char32_t& code = character.code;
  if (code >= U'！' && code <= U'～') code -= U'！' - U'!';
  character.is_raised = raised.find(code) != raised.npos;
  if (character.is_raised) code = plain[raised.find(code)];
  if (typeset.find(code) != typeset.npos) code = plain[typeset.find(code)];
  return character;
}

bool is_digit(char32_t code) { return code >= '0' && code <= '9'; }

bool is_letter(char32_t code) {
  const bool is_mark = (code >= 0x2000 && code < 0x3040) || code == U'π' || code >= 0x1f000;
  return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z') || code == U'µ' || (code >= U'À' && !is_mark);
}

std::vector<Character> decode(std::string_view text) {
  std::vector<Character> characters;
  for (int position = 0; !text.empty(); position = characters.back().span.end()) {
    const int marks = std::countl_one(static_cast<unsigned char>(text[0]));
    const std::string_view source = text.substr(0, std::clamp(marks, 1, 4));
    char32_t code = static_cast<unsigned char>(text[0]) & (0x7fU >> marks);
    for (const char byte : source.substr(1)) code = (code << 6) | (byte & 0x3f);
    const Character character{code, source, {position, source.size() == 4 ? 2 : 1}};
    // After katakana, ー lengthens a vowel. Elsewhere it is what a Japanese keyboard gives for a minus.
    const bool is_vowel =
        code == U'ー' && position > 0 && characters.back().code >= U'ァ' && characters.back().code <= U'ヺ';
    characters.push_back(is_vowel ? character : plain_form(character));
    text.remove_prefix(source.size());
  }
  return characters;
}

/// 0 past the end, and for a raised character, which is no part of a name or number.
char32_t code_at(Characters characters, std::size_t at) {
  return at < characters.size() && !characters[at].is_raised ? characters[at].code : 0;
}

Token token_of(Token::Kind kind, Characters characters) {
  const int position = characters.front().span.position;
  Token token{kind, "", {position, characters.back().span.end() - position}};
  for (const Character& character : characters) {
    const bool is_plain = character.code < 0x80 && kind != Token::column;
    token.text += is_plain ? std::string(1, static_cast<char>(character.code)) : std::string(character.source);
  }
  return token;
}

std::size_t end_of_digits(Characters characters, std::size_t from) {
  while (is_digit(code_at(characters, from))) ++from;
  return from;
}

/// 12, 1.5, 1,5, .5 or 6.02e23; 0 where no number starts.
std::size_t number_length(Characters rest) {
  std::size_t length = end_of_digits(rest, 0);
  const char32_t mark = code_at(rest, length);
  const bool has_decimals = is_digit(code_at(rest, length + 1));
  if ((mark == '.' && (length > 0 || has_decimals)) || (mark == ',' && length > 0 && has_decimals)) {
    length = end_of_digits(rest, length + 1);
  }
  if (length == 0 || (code_at(rest, length) != 'e' && code_at(rest, length) != 'E')) return length;
  const std::size_t power = length + (code_at(rest, length + 1) == '-' || code_at(rest, length + 1) == '+' ? 2 : 1);
  return is_digit(code_at(rest, power)) ? end_of_digits(rest, power) : length;
}

std::optional<Op> function_named(std::string name) {
  for (char& letter : name) letter = static_cast<char>(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
  if (name == "log") return Op::log10;
  if (name.starts_with("arc")) name.erase(1, 2);
  const auto found = std::ranges::find(functions(), name, &Function::name);
  return found == functions().end() ? std::nullopt : std::optional(found->op);
}

/// Reads the first name of a run of letters and digits: all of it, or the first factor of a product.
Token first_name(Characters rest, const std::function<bool(std::string_view)>& is_variable) {
  std::size_t length = 1;
  while (is_letter(code_at(rest, length)) || is_digit(code_at(rest, length)) || code_at(rest, length) == '_') ++length;
  const auto text = [&](std::size_t from, std::size_t end) {
    return from < end ? token_of(Token::name, rest.subspan(from, end - from)).text : "";
  };
  Token whole = token_of(Token::name, rest.first(length));
  // A column called `ln(T)` or `Abs` does not take the name from the function.
  const std::optional<Op> function = function_named(whole.text);
  if (is_variable(whole.text) && (!function || code_at(rest, length) != '(')) return whole;

  // A first factor is one letter, with any digits. Then may come a variable, and then a function or a power of e.
  const std::size_t factor = end_of_digits(rest, 1);
  const std::size_t last = factor < length && is_variable(text(factor, factor + 1)) ? factor + 1 : factor;
  const std::string tail = text(last, length);
  const bool is_product = (last == length && last > factor) || (tail == "e" && code_at(rest, length) == '^') ||
                          (function_named(tail) && code_at(rest, length) == '(');
  // asin and ASIN are functions, and Asin is A·sin.
  const bool is_capitalized = rest[0].code < 'a' && code_at(rest, 1) >= 'a';
  if (is_product && (!function || is_capitalized)) return token_of(Token::name, rest.first(factor));
  if (function) return {Token::function, whole.text, whole.span, *function};
  // lnx is a function that lacks its brackets, and no parameter.
  const std::optional<Op> unbracketed = function_named(text(0, length - 1));
  if (unbracketed && is_variable(text(length - 1, length)))
    return {Token::function, whole.text, whole.span, *unbracketed};
  // ab^x is a·b^x.
  const bool is_raised_to_variable =
      code_at(rest, length) == '^' && length + 1 < rest.size() && is_variable(text(length + 1, length + 2));
  return length == 2 && factor == 1 && is_raised_to_variable ? token_of(Token::name, rest.first(1)) : whole;
}

/// The next token, which is not raised.
Token first_token(Characters rest, const std::function<bool(std::string_view)>& is_variable) {
  if (const std::size_t length = number_length(rest)) {
    Token number = token_of(Token::number, rest.first(length));
    std::ranges::replace(number.text, ',', '.');
    return number;
  }
  if (is_letter(rest[0].code)) return first_name(rest, is_variable);
  if (rest[0].code == U'π') return {Token::name, "pi", rest[0].span};
  if (rest[0].code == '*' && code_at(rest, 1) == '*') return {Token::sign, "^", {rest[0].span.position, 2}};
  // A column's name may hold brackets of its own: [c [mM]].
  for (int depth = 0, at = 0; rest[0].code == '[' && at < std::ssize(rest); ++at) {
    depth += static_cast<int>(rest[at].code == '[') - static_cast<int>(rest[at].code == ']');
    if (depth > 0) continue;
    Token column = token_of(Token::column, rest.first(at + 1));
    column.text =
        column.text.substr(rest[0].source.size(), column.text.size() - rest[0].source.size() - rest[at].source.size());
    return column;
  }
  return token_of(Token::sign, rest.first(1));
}

}  // namespace

int length_of(std::string_view text) { return text.empty() ? 0 : decode(text).back().span.end(); }

std::vector<Token> tokenize(std::string_view text, const std::function<bool(std::string_view)>& is_variable) {
  const std::vector<Character> characters = decode(text);
  std::vector<Token> tokens;
  for (Characters rest = characters; !rest.empty();) {
    const Character& first = rest[0];
    if (first.is_raised) {
      // x⁻² is x^(-2).
      const Characters power(rest.begin(), std::ranges::find(rest, false, &Character::is_raised));
      const Token number = token_of(Token::number, power);
      tokens.insert(tokens.end(), {{Token::sign, "^", number.span}, {Token::sign, "(", number.span}});
      tokens.insert(tokens.end(), {number, {Token::sign, ")", number.span}});
    } else if (first.code != ' ') {
      tokens.push_back(first_token(rest, is_variable));
    }
    const int end = first.code == ' ' ? first.span.end() : tokens.back().span.end();
    while (!rest.empty() && rest[0].span.position < end) rest = rest.subspan(1);
  }
  tokens.push_back({Token::end, "", {length_of(text), 0}});
  return tokens;
}

}  // namespace r2lab::expression
