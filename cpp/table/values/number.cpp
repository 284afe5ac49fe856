#include "table/values/number.hpp"

#include <algorithm>
#include <cmath>

#include "table/values/date.hpp"

namespace r2lab::table {
namespace {

constexpr int kMaxExponent = 100'000;
constexpr WordList kPlusMinus = "±|+/-|+-|";
constexpr WordList kRemarks = "provisional|preliminary|estimated|estimate|est.|revised|暫定値|速報値|暫定|速報|";

/// Digits with the marks between them. A space or an apostrophe belongs only before a group of three.
Text take_numeral(Scanner& scanner) {
  size_t length = 0;
  const auto digit_at = [&](size_t ahead) { return is_digit(scanner.peek(length + ahead)); };
  for (;; ++length) {
    const char c = scanner.peek(length);
    const bool is_mark = (c == ',' && digit_at(1)) || (c == '.' && (digit_at(1) || length > 0));
    const bool is_gap = (c == ' ' || c == '\'') && length > 0 && digit_at(1) && digit_at(2) && digit_at(3);
    if (!is_digit(c) && !is_mark && !is_gap) return scanner.advance(length);
  }
}

std::optional<int> take_signed(Scanner& scanner) {
  const bool negative = scanner.take('-');
  if (!negative) scanner.take('+');
  const Text digits = scanner.take_digits();
  if (digits.empty()) return std::nullopt;
  return std::min(to_int(digits), kMaxExponent) * (negative ? -1 : 1);
}

/// The "^-3" of a power of ten.
std::optional<int> take_power(Scanner& scanner) {
  Scanner ahead = scanner;
  if (ahead.take_one_of("^|\x02|**|").empty()) return std::nullopt;
  const bool bracketed = !ahead.take_one_of("(|{|").empty();
  const std::optional<int> power = take_signed(ahead);
  if (!power || (bracketed && ahead.take_one_of(")|}|").empty())) return std::nullopt;
  scanner = ahead;
  return power;
}

/// "e-3", Fortran's "D-03" or "×10^-3".
std::optional<int> take_exponent(Scanner& scanner) {
  Scanner ahead = scanner;
  std::optional<int> power;
  if (ahead.take('e') || ahead.take('E') || (contains("dD", ahead.peek()) && contains("+-", ahead.peek(1)))) {
    ahead.take_one_of("d|");
    power = take_signed(ahead);
  } else {
    ahead.skip_spaces();
    if (ahead.take_one_of("×|x|*|·|⋅|").empty()) return std::nullopt;
    ahead.skip_spaces();
    if (ahead.take_digits() != "10") return std::nullopt;
    // Copying loses the raising of a superscript; a minus sign still shows where the power starts.
    power = ahead.peek() == '-' ? take_signed(ahead) : take_power(ahead);
  }
  if (power) scanner = ahead;
  return power;
}

/// Whether the marks in a whole number stand between thousands, in the usual way or in the Indian one.
bool is_grouped(Text whole) {
  Scanner scanner{whole};
  const size_t leading = scanner.take_digits().size();
  if (scanner.done()) return true;
  if (leading == 0 || leading > 3 || whole.front() == '0') return false;
  const char mark = scanner.peek();
  while (scanner.take(mark)) {
    const size_t length = scanner.take_digits().size();
    if (scanner.done()) return length == 3;
    const bool is_indian = length == 2 && mark == ',' && leading < 3;
    if (length != 3 && !is_indian) return false;
  }
  return false;
}

double value_of(Text numeral, char decimal, bool may_group, int power) {
  Scanner scanner{numeral};
  const Text whole = scanner.take_while([&](char c) { return c != decimal; });
  scanner.take(decimal);
  const Text fraction = scanner.take_digits();
  if (!scanner.done() || !(may_group ? is_grouped(whole) : std::ranges::all_of(whole, is_digit))) return kNaN;
  return read_digits(whole, fraction, power);
}

/// Skips such marks as "*", "[1]", "(p)" and superscripts, "Provisional", and all after a "#".
void skip_remarks(Scanner& scanner) {
  for (scanner.skip_spaces(); !scanner.done(); scanner.skip_spaces()) {
    Scanner ahead = scanner;
    if (ahead.take('#')) {
      if (is_digit(ahead.peek()) || (is_letter(ahead.peek()) && !contains(ahead.rest, ' '))) return;  // 1#2, 1.#INF
      ahead.rest = {};
    } else if (!ahead.take_one_of(kRemarks).empty()) {
      ahead.take('.');
    } else if (!ahead.take_one_of("[|(|").empty()) {
      if (ahead.take_one_of(kRemarks).empty() && ahead.take_letters().size() > 1) return;
      take_numeral(ahead);
      if (ahead.take_one_of("]|)|").empty()) return;
    } else if (!ahead.take_one_of("\x02|※|†|‡|§|").empty()) {
      ahead.take_any("0123456789()abcde");
    } else if (ahead.take_any("*").empty()) {
      return;
    }
    scanner = ahead;
  }
}

/// Letters and symbols. A digit belongs only as a small power, so that "1h30" and "1万2000" are not numbers.
Text take_unit(Scanner& scanner) {
  const char* const start = begin_of(scanner.rest);
  for (;;) {
    Scanner ahead = scanner;
    const bool started = begin_of(scanner.rest) != start;
    const char c = scanner.peek();
    if (scanner.done() || !ahead.take_one_of("※|†|‡|§|±|").empty()) break;
    if (started && take_power(scanner)) continue;
    const bool is_power = (c == '2' || c == '3') && started && begin_of(scanner.rest)[-1] == 'm';
    const bool belongs = is_letter(c) || !is_ascii(c) || c == '%' || c == '$' || is_power || (started && c == '/');
    if (!belongs) break;
    scanner.advance(1);
  }
  return between(start, begin_of(scanner.rest));
}

/// "± 0.4", "± 4e-5" or "± 5%", with the number's own unit if that is repeated.
std::optional<Uncertainty> take_uncertainty(Scanner& scanner, const Number& number, int power) {
  Scanner ahead = scanner;
  skip_remarks(ahead);
  if (ahead.take_one_of(kPlusMinus).empty()) return std::nullopt;
  ahead.skip_spaces();
  if (is_currency(number.unit)) ahead.take_one_of(kCurrencies);
  const Text numeral = take_numeral(ahead);
  if (numeral.empty()) return std::nullopt;
  // The power in 5.2 ± 0.3 × 10⁻³ may or may not belong to both, so it is left, and the cell is no number.
  const bool has_own_power = !number.exponent.empty() || contains("eE", ahead.peek());
  const std::optional<int> exponent = has_own_power ? take_exponent(ahead) : std::nullopt;
  scanner = ahead;
  ahead.skip_spaces();
  const Text unit = take_unit(ahead);
  const bool is_percentage = unit == "%" && number.unit != "%";
  if (is_percentage || (!unit.empty() && are_same_unit(unit, number.unit))) scanner = ahead;
  power = exponent.value_or(0) + (is_percentage ? 0 : power);
  return Uncertainty{value_of(numeral, '.', !exponent, power), value_of(numeral, ',', !exponent, power), is_percentage};
}

/// Takes the opening bracket of "(5.2 ± 0.3) × 10⁻³", which is no minus sign. Gives the power after the closing one.
std::optional<int> open_group(Scanner& scanner) {
  const size_t end = scanner.peek() == '(' ? scanner.rest.find(')') : Text::npos;
  if (end == Text::npos) return std::nullopt;
  const Text inside = scanner.rest.substr(0, end);
  if (!contains(inside, "±") && !contains(inside, "+/-") && !contains(inside, "+-")) return std::nullopt;
  Scanner after{scanner.rest.substr(end + 1)};
  scanner.take('(');
  scanner.skip_spaces();
  return take_exponent(after).value_or(0);
}

/// Takes all that may follow a number and its power. False when the bracket of a group is not closed.
bool take_unit_and_uncertainty(Scanner& scanner, Number& number, int power, bool is_group) {
  skip_remarks(scanner);
  if (number.unit.empty()) number.unit = take_unit(scanner);
  number.uncertainty = take_uncertainty(scanner, number, power);
  if (number.uncertainty) {
    if (is_group) {
      scanner.skip_spaces();
      if (number.unit.empty()) number.unit = take_unit(scanner);
      if (!scanner.take(')')) return false;
      if (take_exponent(scanner)) number.exponent = {};
    }
    skip_remarks(scanner);
    if (number.unit.empty()) number.unit = take_unit(scanner);
  }
  scanner.skip_spaces();
  return true;
}

/// The 0,005 of "1,234 ± 0,005" shows that the comma is no mark for thousands.
void settle_mark_by_uncertainty(Number& number) {
  if (!number.uncertainty || !(std::abs(number.with_point - number.with_comma) > 0)) return;
  if (std::isnan(number.uncertainty->with_point)) {
    number.with_point = kNaN;
  } else if (std::isnan(number.uncertainty->with_comma)) {
    number.with_comma = kNaN;
  }
}

std::optional<Number> read_clock_number(Text folded) {
  Scanner scanner{folded};
  const bool negative = scanner.take('-');
  const std::optional<Clock> clock = take_clock(scanner);
  if (!clock || !scanner.done()) return std::nullopt;
  const double value = (clock->has_seconds ? clock->seconds : clock->seconds / 3600) * (negative ? -1 : 1);
  const Text unit = clock->has_seconds ? kClockSeconds : kClockLeading;
  return Number{value, value, folded, {}, unit, false, negative, !clock->has_seconds && is_digit(folded.back())};
}

/// German writes 22 Uhr, 22.30 Uhr and 22:30 Uhr.
std::optional<Number> read_german_clock(Text folded) {
  std::string time(trim(folded.substr(0, folded.rfind("Uhr"))));
  if (!contains(time, ':')) std::ranges::replace(time, '.', ':');
  if (!contains(time, ':')) time += ":00";
  std::optional<Number> number = read_clock_number(time);
  if (number) {
    number->numeral = folded;
    number->is_short_time = false;
  }
  return number;
}

/// Accountants write no money as "$ -" or "- €".
std::optional<Number> read_dash_as_zero(Text folded) {
  Scanner scanner{folded};
  const Text before = scanner.take_one_of(kCurrencies);
  const Text dash = trim(scanner.take_any(" -?"));
  const Text unit = before.empty() ? scanner.take_one_of(kCurrencies) : before;
  if (!scanner.done() || unit.empty() || unit == "\\" || !dash.starts_with('-')) return std::nullopt;
  return Number{0, 0, dash, dash.substr(dash.size()), unit, true};
}

/// 令和2年 is 2020.
std::optional<Number> read_era_year(Text folded) {
  int era = 0;
  const double value = year_in_era(folded, era);
  if (value == 0 || !contains(folded, "年")) return std::nullopt;
  return Number{value, value, folded, {}, folded.substr(folded.find("年"))};
}

}  // namespace

int year_in_era(Text folded, int& era) {
  Scanner scanner{folded};
  const int own = take_era(scanner);
  const int year = scanner.take_one_of("元|").empty() ? to_int(scanner.take_digits()) : 1;
  // A bare R2 or S1 may be any label.
  const bool is_year = scanner.done() ? era > 0 : is_one_of(scanner.rest, "年|年度|");
  if (!is_year || year == 0 || year > 99) return 0;
  if (own > 0) era = own;
  return era > 0 ? era + year : 0;
}

double read_digits(Text whole, Text fraction, int power) {
  std::array<char, 128> plain;
  char* out = plain.data();
  for (const char c : whole) {
    if (is_digit(c)) *out++ = c;
  }
  *out++ = '.';
  for (const char digit : fraction) *out++ = digit;
  if (power != 0) {
    *out++ = 'e';
    if (power < 0) *out++ = '-';
    for (const char digit : to_digits(std::abs(power))) *out++ = digit;
  }
  return read_plain(between(plain.data(), out));
}

bool may_be_footnote(Text unit) {
  if (unit == "p" || unit == "r") return true;
  return !unit.empty() && unit.front() >= 'a' && unit.back() <= 'f' &&
         std::ranges::adjacent_find(unit, [](char a, char b) { return a >= b; }) == unit.end();
}

std::optional<Number> read_number(Text folded, int power) {
  if (folded.ends_with("Uhr")) return read_german_clock(folded);
  if (const std::optional<Number> clock = read_clock_number(folded); clock || contains(folded, ':')) return clock;
  Number number;
  Scanner scanner{folded};
  // Markdown's emphasis, and the two ways to keep a spreadsheet from converting a cell.
  if (scanner.take_one_of("**|'|=\"|") == "=\"" && scanner.rest.ends_with('"')) scanner.rest.remove_suffix(1);

  const std::optional<int> group_power = open_group(scanner);
  power += group_power.value_or(0);
  bool bracketed = false;
  for (bool has_sign = false;; scanner.skip_spaces()) {
    if (!has_sign && contains("+-(", scanner.peek())) {
      has_sign = true;
      bracketed = scanner.peek() == '(';
      number.is_negative = scanner.advance(1) != "+";
      continue;
    }
    if (is_digit(scanner.peek()) || !number.unit.empty()) break;
    number.unit = scanner.take_one_of(kCurrencies);
    if (number.unit.empty()) break;
  }

  Text numeral = number.numeral = take_numeral(scanner);
  if (!has_digit(numeral)) return contains(folded, '-') ? read_dash_as_zero(folded) : read_era_year(folded);
  std::optional<int> exponent = numeral == "10" ? take_power(scanner) : std::nullopt;
  if (exponent) {
    numeral = "1";
  } else if (numeral.size() == 1 && scanner.peek() == kSuperscript && is_digit(scanner.peek(1))) {
    return std::nullopt;  // 2³ is more likely a power than a footnote.
  } else if (!scanner.done()) {
    exponent = take_exponent(scanner);
  }
  number.exponent = between(end_of(number.numeral), begin_of(scanner.rest));

  if (!scanner.done() && !take_unit_and_uncertainty(scanner, number, power, group_power.has_value()))
    return std::nullopt;
  number.is_money = is_currency(number.unit);
  // The Japan Meteorological Agency marks a doubtful value with a lone bracket after a space.
  if (!bracketed && (folded.ends_with(" )") || folded.ends_with(" ]"))) scanner.take_any(")]");
  if (bracketed && !scanner.take(')')) return std::nullopt;
  if (number.unit.empty()) number.unit = scanner.take_one_of("%|");
  skip_remarks(scanner);
  if (!scanner.done()) return std::nullopt;

  const double sign = number.is_negative ? -1 : 1;
  number.with_point = sign * value_of(numeral, '.', !exponent, power + exponent.value_or(0));
  number.with_comma = sign * value_of(numeral, ',', !exponent, power + exponent.value_or(0));
  settle_mark_by_uncertainty(number);
  if (std::isnan(number.with_point) && std::isnan(number.with_comma)) return std::nullopt;
  return number;
}

bool are_same_unit(Text unit, Text other) {
  if (unit.size() > other.size()) std::swap(unit, other);
  if (!other.starts_with(unit))
    return unit.size() == 4 && is_one_of(unit, "foot|feet|") && is_one_of(other, "foot|feet|");
  // A single letter has no plural: "ms" is not metres.
  const Text ending = other.substr(unit.size());
  return ending.empty() || (unit.size() >= 2 && ending == "s") || (unit.size() >= 3 && is_one_of(ending, "es|e|en|n|"));
}

bool is_currency(Text word) { return is_one_of(word, kCurrencies); }

bool is_common_unit(Text word) {
  return contains(word, "°") ||
         is_one_of(
             word,
             "%|‰|s|ms|µs|μs|us|ns|sec|min|h|hr|d|yr|seconds|minutes|hours|days|years|m|mm|cm|km|nm|µm|μm|um|in|"
             "ft|mi|mph|g|kg|mg|µg|μg|ug|ng|lb|l|ml|µl|μl|mol|mmol|v|mv|kv|a|ma|w|kw|kwh|j|kj|n|kn|pa|hpa|kpa|"
             "mpa|bar|psi|atm|k|c|℃|hz|khz|mhz|ohm|Ω|ppm|ppb|deg|rad|rpm|db|au|a.u.|units|秒|分|人|個|千円|万円|") ||
         is_currency(word);
}

}  // namespace r2lab::table
