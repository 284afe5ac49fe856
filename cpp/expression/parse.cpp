// Recursive descent. After the first mistake every token reads as the end, so that the descent unwinds by itself.
#include "expression/parse.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <numbers>

namespace r2lab::expression {
namespace {

/// A name that stands for a column.
struct Alias {
  std::string name;
  int column;
};

/// `t` for `t (s)`, `t [s]` and `t / s`.
std::string without_unit(const std::string& column) {
  std::string name = column.substr(0, std::min(column.find_first_of("([/", 1), column.find("（", 1)));
  return name.erase(name.find_last_not_of(' ') + 1);
}

class Parser {
 public:
  Parser(std::string_view text, std::span<const std::string> columns, std::vector<Alias> aliases, Limits limits)
      : columns_(columns), aliases_(std::move(aliases)), limits_(limits) {
    // A column called `dx` is never the product d·x.
    tokens_ = tokenize(text, [&](std::string_view name) {
      return column_called(name) >= 0 || (length_of(name) > 1 && std::ranges::count(columns, name, without_unit) > 0);
    });
    formula_.variables.resize(columns.size());
  }

  Formula read_equation() {
    skip_left_side();
    return read();
  }

  Formula read() {
    if (peek().kind == Token::end) fail("empty", peek().span);
    formula_.root = sum();
    if (peek().kind != Token::end) fail(peek().is(")") ? "unopened_bracket" : "unexpected", peek().span);
    return formula_;
  }

 private:
  [[nodiscard]] const Token& peek(int ahead = 0) const {
    return formula_.mistake ? tokens_.back() : tokens_[std::min<std::size_t>(next_ + ahead, tokens_.size() - 1)];
  }

  const Token& take() {
    const Token& token = peek();
    if (token.kind != Token::end) ++next_;
    return token;
  }

  bool accept(std::string_view mark) { return peek().is(mark) && take().is(mark); }

  Id fail(const char* reason, Span span) {
    if (!formula_.mistake) formula_.mistake = Mistake{reason, span};
    return formula_.graph.number(0);
  }

  Id node(Op op, Id left, Id right = none) { return formula_.graph.add({op, left, right}); }

  [[nodiscard]] int column_called(std::string_view name) const {
    const auto alias = std::ranges::find(aliases_, name, &Alias::name);
    return alias == aliases_.end() ? -1 : alias->column;
  }

  /// `y =`, `[Mass (g)] =` or `V(t) =`. Anything more, such as `ln(y) =`, would change what is fitted.
  void skip_left_side() {
    const auto equals = std::ranges::find_if(tokens_, [](const Token& token) { return token.is("="); });
    if (equals == tokens_.end()) return;
    const auto is_name = [&](int at) { return peek(at).kind == Token::name || peek(at).kind == Token::column; };
    const int count = static_cast<int>(equals - tokens_.begin());
    const bool is_call = count == 4 && is_name(0) && peek(1).is("(") && is_name(2) && peek(3).is(")");
    const bool is_words =
        std::all_of(tokens_.begin(), equals, [](const Token& token) { return token.kind == Token::name; });
    if (!is_call && !is_words && (count != 1 || !is_name(0))) fail("left_side", {0, equals->span.position});
    if (count == 1 || is_call) formula_.left_side = peek().text;
    next_ = count + 1;
  }

  /// Whether a factor follows with no sign before it. A number cannot: `x 2` is more likely a slip than a product.
  [[nodiscard]] bool factor_follows() const {
    const Token& token = peek();
    return token.kind == Token::name || token.kind == Token::function || token.kind == Token::column || token.is("(") ||
           token.is("√");
  }

  [[nodiscard]] bool is_touching() const { return tokens_[next_ - 1].span.end() == peek().span.position; }

  Id sum() {
    Id left = product();
    while (peek().is("+") || peek().is("-")) {
      const Op op = take().is("+") ? Op::add : Op::subtract;
      left = node(op, left, product());
    }
    return left;
  }

  Id product() {
    Id left = signed_power();
    while (peek().is("*") || peek().is("/") || factor_follows()) {
      const bool divides = accept("/");
      if (!divides) accept("*");
      // As on paper, a/bx is a/(bx), and 1/2x is half of x.
      const bool is_fraction = formula_.graph[left].op == Op::number && peek().kind == Token::number;
      Id right = signed_power();
      while (divides && !is_fraction && factor_follows() && is_touching()) right = node(Op::multiply, right, power());
      left = node(divides ? Op::divide : Op::multiply, left, right);
    }
    return left;
  }

  /// Reads any signs, and gives whether they make a minus.
  bool signs() {
    bool is_negative = false;
    while (peek().is("+") || peek().is("-")) is_negative ^= take().is("-");
    return is_negative;
  }

  Id signed_power() { return signs() ? node(Op::negate, power()) : power(); }

  /// Every way back into the grammar passes here, so this is where nesting is counted.
  Id power() {
    if (depth_++ > limits_.depth) fail("too_deep", peek().span);
    const bool is_euler = peek().kind == Token::name && peek().text == "e" && peek(1).is("^") && column_called("e") < 0;
    if (is_euler) take();
    Id result = is_euler ? none : operand();
    if (accept("^")) result = is_euler ? node(Op::exp, exponent(true)) : node(Op::power, result, exponent(false));
    --depth_;
    return result;
  }

  /// Names that touch stay together, as in e^-kx and 2^kx. After a number they do only over e: x^2y is x²·y.
  Id exponent(bool of_euler) {
    const bool is_negative = signs();
    const bool is_bracketed = peek().is("(");
    const bool joins = peek().kind == Token::name || (of_euler && peek().kind == Token::number);
    Id result = power();
    while (joins && peek().kind == Token::name && is_touching()) result = node(Op::multiply, result, power());
    // By the rules e^-t/tau is (e^-t)/tau, and on paper it never is.
    if (of_euler && !is_bracketed && peek().is("/") && peek(1).kind == Token::name) fail("unclear_power", peek().span);
    return is_negative ? node(Op::negate, result) : result;
  }

  Id operand() {
    const Token& token = take();
    if (token.kind == Token::number) return number(token);
    if (token.kind == Token::name) return name(token);
    if (token.kind == Token::function) return call(token);
    if (token.kind == Token::column) return column(token);
    if (token.is("√")) return node(Op::sqrt, power());
    if (token.is("(")) {
      const Id inner = sum();
      if (accept(")")) return inner;
      return peek().kind == Token::end ? fail("unclosed_bracket", token.span) : fail("unexpected", peek().span);
    }
    const bool is_operator = token.text.size() == 1 && std::string_view("*/^)").find(token.text) != std::string::npos;
    if (token.kind == Token::end && next_ > 0) return fail("missing_value", tokens_[next_ - 1].span);
    return fail(token.is("[") ? "unclosed_bracket" : is_operator ? "unexpected" : "unknown_character", token.span);
  }

  Id number(const Token& token) {
    char* end = nullptr;
    const double value = std::strtod(token.text.c_str(), &end);
    if (*end != '\0' || std::isinf(value)) return fail("bad_number", token.span);
    return formula_.graph.add({.value = value, .numeral = token.text});
  }

  Id variable(int column, const std::string& name, Span span) {
    formula_.mentions.push_back({column, span});
    formula_.variables[column] = name;
    return formula_.graph.add({.op = Op::variable, .index = column});
  }

  Id column(const Token& token) {
    auto found = std::ranges::find(columns_, token.text);
    if (found == columns_.end() || token.text.empty()) {
      found = std::ranges::find_if(columns_, [&](const std::string& name) { return names_column(token.text, name); });
    }
    if (found == columns_.end()) return fail("unknown_column", token.span);
    return variable(static_cast<int>(found - columns_.begin()), '[' + token.text + ']', token.span);
  }

  Id name(const Token& token) {
    const std::string& text = token.text;
    if (const int column = column_called(text); column >= 0) return variable(column, text, token.span);
    if (text == "pi" || text == "PI" || text == "Pi") {
      // A spreadsheet writes PI().
      if (peek().is("(") && peek(1).is(")")) next_ += 2;
      return formula_.graph.add({.op = Op::pi, .value = std::numbers::pi});
    }
    const bool is_word = text.size() > 2 && std::ranges::all_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
    if (is_word && peek().is("(") && is_touching()) return fail("unknown_function", token.span);
    if (limits_.parameters == 0) return fail("unknown_column", token.span);
    std::vector<std::string>& names = formula_.parameters;
    const int index = static_cast<int>(std::ranges::find(names, text) - names.begin());
    if (index == limits_.parameters) return fail("too_many_parameters", token.span);
    if (index == std::ssize(names)) names.push_back(text);
    return formula_.graph.add({.op = Op::parameter, .index = index});
  }

  /// f(…), or f²(…). A negative power is refused, since sin⁻¹ means asin to most.
  Id call(const Token& token) {
    if (token.op == Op::log10 && token.text.size() == 3) formula_.logs.push_back(token.span);
    Id raised = none;
    if (accept("^")) {
      const bool is_bracketed = accept("(");
      if (peek().kind != Token::number || peek().text.starts_with('-')) return fail("needs_brackets", token.span);
      raised = number(take());
      if (is_bracketed && !accept(")")) return fail("needs_brackets", token.span);
    }
    if (!peek().is("(")) return fail("needs_brackets", token.span);
    const Id result = node(token.op, operand());
    return raised == none ? result : node(Op::power, result, raised);
  }

  std::span<const std::string> columns_;
  std::vector<Alias> aliases_;
  Limits limits_;
  std::vector<Token> tokens_;
  int next_ = 0;
  int depth_ = 0;
  Formula formula_;
};

/// The ways to name the columns, in order of preference. Where `x` is used, a column called `A` or `C` does not take
/// that name from a parameter.
std::vector<std::vector<Alias>> namings(std::span<const std::string> columns) {
  if (columns.size() == 1) return {{{"x", 0}}, {{without_unit(columns[0]), 0}}, {{"t", 0}}, {{"X", 0}}, {{"x1", 0}}};
  // The first alias with a name wins, so the columns' own names come first.
  const int count = static_cast<int>(columns.size());
  std::vector<Alias> aliases(2 * columns.size() + 1, {"x", 0});
  for (int column = 0; column < count; ++column) {
    aliases[column] = {without_unit(columns[column]), column};
    aliases[count + column] = {'x' + std::to_string(column + 1), column};
  }
  return {aliases};
}

std::optional<Mistake> check_length(std::string_view text, Limits limits) {
  const int length = length_of(text.substr(0, 4 * (static_cast<std::size_t>(limits.length) + 1)));
  return length > limits.length ? std::optional(Mistake{"too_long", {limits.length, 1}}) : std::nullopt;
}

}  // namespace

bool names_column(std::string_view name, const std::string& column) {
  const std::string bracketed = '[' + std::string(name) + ']';
  const std::array spellings{column, without_unit(column)};
  return !name.empty() &&
         std::ranges::any_of(spellings, [&](const auto& own) { return own == name || own == bracketed; });
}

Formula parse(std::string_view text, std::span<const std::string> columns, Limits limits) {
  if (const std::optional<Mistake> mistake = check_length(text, limits)) return {.mistake = mistake};
  std::optional<Mistake> first_mistake;
  for (const std::vector<Alias>& aliases : namings(columns)) {
    Formula formula = Parser(text, columns, aliases, limits).read_equation();
    if (std::ranges::any_of(formula.variables, [](const std::string& name) { return !name.empty(); })) return formula;
    if (!first_mistake) first_mistake = formula.mistake;
  }
  return {.mistake = first_mistake.value_or(Mistake{"no_variable", {0, length_of(text)}})};
}

Formula parse_column(std::string_view text, std::span<const std::string> columns) {
  const Limits limits{.parameters = 0};
  if (const std::optional<Mistake> mistake = check_length(text, limits)) return {.mistake = mistake};
  // Whole names come first, so that `T` is the column T even after one called T (s).
  const int count = static_cast<int>(columns.size());
  std::vector<Alias> aliases(2 * columns.size());
  for (int column = 0; column < count; ++column) {
    aliases[column] = {columns[column], column};
    aliases[count + column] = {without_unit(columns[column]), column};
  }
  return Parser(text, columns, std::move(aliases), limits).read();
}

}  // namespace r2lab::expression
