#include "expression/print.hpp"

#include <algorithm>
#include <array>

namespace r2lab::expression {
namespace {

using std::string;

/// How tightly a piece holds together, from the loosest.
enum Binding : std::uint8_t { sum, quotient, product, power, atom };

/// Part of a formula, with its sign kept apart.
struct Piece {
  string text;
  Binding binding = atom;
  bool is_negative = false;
  /// Whether it is a number with no power of ten.
  bool is_numeral = false;
  bool starts_with_variable = false;
  bool starts_with_power = false;
};

bool is_digits(std::string_view text) { return !text.empty() && text.find_first_not_of("0123456789") == text.npos; }

string superscript(std::string_view number) {
  constexpr std::array digits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  string raised;
  for (const char digit : number) raised += digit == '-' ? "⁻" : digits[digit - '0'];
  return raised;
}

/// `tau` is τ, `V0` is V₀, and `Vmax` is set upright as one word.
string latex_name(std::string_view name) {
  constexpr std::string_view greek =
      " alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi rho sigma tau phi chi psi omega ";
  const auto word = [&](std::string_view letters) -> string {
    if (length_of(letters) == 1 || is_digits(letters)) return string(letters);
    if (greek.find(' ' + string(letters) + ' ') != greek.npos) return "{\\" + string(letters) + '}';
    string safe(letters);
    std::ranges::replace_if(safe, [](char c) { return std::string_view("\\{}$&#^_%~").find(c) != string::npos; }, ' ');
    return "\\mathrm{" + safe + '}';
  };
  const std::size_t stem = std::min(name.find('_'), name.find_last_not_of("0123456789") + 1);
  if (name.starts_with('[') || stem + (name.ends_with('_') ? 1 : 0) >= name.size()) return word(name);
  return word(name.substr(0, stem)) + "_{" + word(name.substr(name[stem] == '_' ? stem + 1 : stem)) + '}';
}

class Printer {
 public:
  Printer(const Formula& formula, const Spelling& spelling)
      : formula_(formula),
        spelling_(spelling),
        is_latex_(spelling.notation == Notation::latex),
        is_sheet_(spelling.notation == Notation::spreadsheet),
        minus_(is_latex_ || is_sheet_ ? "-" : "−") {}

  [[nodiscard]] string whole() const { return with_sign(piece(formula_.root)); }

 private:
  [[nodiscard]] string bracketed(const string& text) const {
    const bool is_tall = is_latex_ && text.find("\\frac") != string::npos;
    return is_tall ? "\\left(" + text + "\\right)" : '(' + text + ')';
  }

  /// Without its sign, in brackets unless it binds at least so tightly.
  [[nodiscard]] string held(const Piece& piece, Binding binding) const {
    return piece.binding < binding ? bracketed(piece.text) : piece.text;
  }

  [[nodiscard]] string with_sign(const Piece& piece) const {
    if (!piece.is_negative) return piece.text;
    // A spreadsheet reads -A2^2 as (-A2)^2.
    return minus_ + (is_sheet_ && piece.starts_with_power && piece.binding > sum ? "1*" : "") + held(piece, quotient);
  }

  /// With its sign, as one thing.
  [[nodiscard]] string closed(const Piece& piece) const {
    return piece.is_negative || piece.binding < atom ? bracketed(with_sign(piece)) : piece.text;
  }

  [[nodiscard]] Piece number(std::string_view numeral) const {
    const bool has_minus = numeral.starts_with('-');
    if (has_minus) numeral.remove_prefix(1);
    const std::size_t mark = numeral.find_first_of("eE");
    const string digits(numeral.substr(0, mark));
    if (mark == string::npos) return {digits, atom, has_minus && digits != "0", true};
    if (is_sheet_) return {digits + 'E' + string(numeral.substr(mark + 1)), atom, has_minus};
    const std::string_view tens = numeral.substr(mark + (numeral[mark + 1] == '+' ? 2 : 1));
    return {digits + (is_latex_ ? "\\times 10^{" + string(tens) + '}' : "×10" + superscript(tens)), product, has_minus};
  }

  [[nodiscard]] string name(const string& text) const { return is_latex_ ? latex_name(text) : text; }

  [[nodiscard]] Piece added(const Piece& left, const Piece& right) const {
    if (right.text == "0") return left;
    if (left.text == "0") return right;
    const string space = is_sheet_ ? "" : " ";
    const string sign = right.is_negative ? minus_ : "+";
    return {with_sign(left) + space + sign + space + held(right, right.is_negative ? quotient : sum), sum};
  }

  [[nodiscard]] Piece multiplied(const Piece& left, const Piece& right) const {
    if (left.text == "0" || right.text == "0") return number("0");
    Piece result = left.text == "1" ? right : left;
    result.is_negative = left.is_negative != right.is_negative;
    if (left.text == "1" || right.text == "1") return result;
    const string factor = held(right, is_latex_ ? quotient : product);
    const bool is_coefficient = left.is_numeral && (right.starts_with_variable || factor.starts_with('('));
    const bool starts_with_digit = is_digits(factor.substr(0, 1)) || factor.starts_with('.');
    const char* latex_times = starts_with_digit ? "\\cdot " : "\\,";
    const char* times = is_sheet_ ? "*" : is_latex_ ? latex_times : is_coefficient ? "" : "·";
    result.text = held(left, is_latex_ ? quotient : product) + times + factor;
    result.binding = product;
    result.is_numeral = false;
    return result;
  }

  [[nodiscard]] Piece divided(const Piece& top, const Piece& bottom) const {
    Piece result = top;
    result.is_negative = top.is_negative != bottom.is_negative;
    if (bottom.text == "1") return result;
    result.text =
        is_latex_ ? "\\frac{" + top.text + "}{" + bottom.text + '}' : held(top, product) + '/' + held(bottom, power);
    result.binding = quotient;
    result.is_numeral = false;
    return result;
  }

  [[nodiscard]] Piece raised(const Piece& base, const Piece& exponent) const {
    const string power_text = with_sign(exponent);
    if (power_text == "1") return base;
    string text = closed(base);
    if (is_latex_) {
      text += "^{" + power_text + '}';
    } else {
      text += !is_sheet_ && is_digits(power_text) ? superscript(power_text) : '^' + closed(exponent);
    }
    return {
        .text = text, .binding = power, .starts_with_variable = base.starts_with_variable, .starts_with_power = true};
  }

  [[nodiscard]] Piece called(Op op, const Piece& argument) const {
    const string inner = with_sign(argument);
    string function(function_of(op).name);
    if (is_sheet_) {
      // SQRT has another name in most languages, and LOG2 does not exist.
      if (op == Op::sqrt) return raised(argument, number("0.5"));
      if (op == Op::log2) return {"LN(" + inner + ")/LN(2)", quotient};
      for (char& letter : function) letter = static_cast<char>(letter >= 'a' ? letter - 'a' + 'A' : letter);
    } else if (is_latex_) {
      // A fraction in an exponent is too small to read.
      if (op == Op::exp && inner.find("\\frac") == string::npos) return {"e^{" + inner + '}', power};
      if (op == Op::sqrt) return {"\\sqrt{" + inner + '}'};
      if (op == Op::abs) return {"\\left|" + inner + "\\right|"};
      if (function.starts_with('a')) function.insert(1, "rc");
      if (function.starts_with("log")) function = "log_{" + function.substr(3) + '}';
      function = op == Op::erf ? "\\mathrm{erf}" : '\\' + function;
    }
    return {function + bracketed(inner)};
  }

  [[nodiscard]] static Piece negated(Piece piece) {
    piece.is_negative = !piece.is_negative && piece.text != "0";
    return piece;
  }

  [[nodiscard]] Piece piece(Id id) const {
    const Node& node = formula_.graph[id];
    const Piece left = node.left == none ? Piece() : piece(node.left);
    const Piece right = node.right == none ? Piece() : piece(node.right);
    switch (node.op) {
      case Op::number:
        return number(node.numeral);
      case Op::pi:
        return {is_sheet_ ? "PI()" : is_latex_ ? "\\pi " : "π"};
      case Op::variable:
        return {.text = spelling_.variables.empty() ? name(formula_.variables[node.index])
                                                    : spelling_.variables[node.index],
                .starts_with_variable = true};
      case Op::parameter:
        if (node.index < std::ssize(spelling_.values) && !spelling_.values[node.index].empty()) {
          return number(spelling_.values[node.index]);
        }
        return {name(formula_.parameters[node.index])};
      case Op::add:
        return added(left, right);
      case Op::subtract:
        return added(left, negated(right));
      case Op::multiply:
        return multiplied(left, right);
      case Op::divide:
        return divided(left, right);
      case Op::power:
        return raised(left, right);
      case Op::negate:
        return negated(left);
      default:
        return called(node.op, left);
    }
  }

  const Formula& formula_;
  const Spelling& spelling_;
  bool is_latex_;
  bool is_sheet_;
  string minus_;
};

}  // namespace

string print(const Formula& formula, const Spelling& spelling) { return Printer(formula, spelling).whole(); }

}  // namespace r2lab::expression
