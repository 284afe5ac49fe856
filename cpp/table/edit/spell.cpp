#include "table/edit/spell.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "table/values/date.hpp"
#include "table/values/number.hpp"

namespace r2lab::table {
namespace {

using Meaning = DateField::Meaning;

/// Folded text with its superscripts raised again, and without the characters in `dropped`.
std::string unfold(Text folded, Text dropped) {
  constexpr std::array<Text, 11> kRaised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁻"};
  std::string text;
  for (Scanner scanner{folded}; !scanner.done();) {
    if (scanner.take(kSuperscript)) {
      for (const char c : scanner.take_any("0123456789-")) text += kRaised[c == '-' ? 10 : c - '0'];
      scanner.take_any("abcde()");
    } else if (const Text c = scanner.advance(1); !contains(dropped, c[0])) {
      text += c;
    }
  }
  return text;
}

std::string spell_clock(double seconds, bool has_seconds, size_t hour_width) {
  const auto whole = static_cast<size_t>(seconds + 0.0005);
  const auto thousandths =
      static_cast<size_t>(std::max(0.0, (seconds - static_cast<double>(whole)) * 1000 + 0.5)) % 1000;
  std::string text = to_digits(whole / 3600, hour_width).append(":").append(to_digits(whole / 60 % 60, 2));
  if (has_seconds || whole % 60 != 0 || thousandths != 0) text.append(":").append(to_digits(whole % 60, 2));
  return thousandths == 0 ? text : text.append(".").append(to_digits(thousandths, 3));
}

/// As a clock shows it that starts again after `turn` seconds, if that is not 0.
std::string spell_time(double value, const Format& format, int turn) {
  const bool has_seconds = format.unit == kClockSeconds;
  double seconds = has_seconds ? std::abs(value) : std::round(std::abs(value) * 60) * 60;
  if (seconds >= 3.6e7) return {};
  // A twelve-hour clock goes from 12:59 to 1:00.
  const double start = turn == kSecondsPerDay / 2 ? 3600 : 0;
  if (turn > 0) seconds = start + std::fmod(seconds - start, turn);
  return (value < 0 ? "-" : "") + spell_clock(seconds, has_seconds, 1);
}

/// The mark between a model's thousands, or nothing.
Text group_mark(Text model, char decimal) {
  const Folded folded(model);
  const std::optional<Number> number = read_number(folded.text());
  Scanner scanner{number ? number->numeral : Text()};
  scanner.take_digits();
  if (scanner.done() || scanner.peek() == decimal) return {};
  for (const Text space : {"\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x89"}) {
    if (scanner.peek() == ' ' && contains(model, space)) return space;
  }
  return scanner.take_one_of(",|").empty() ? (scanner.peek() == '.' ? "." : (scanner.peek() == ' ' ? " " : "'")) : ",";
}

std::string spell_numeral(Text plain, const Format& format, Text large, bool explicit_mark) {
  const char decimal = mark_of(format.decimal);
  Scanner scanner{plain};
  const Text whole = scanner.take_digits();
  const Text fraction = scanner.take('.') ? scanner.take_digits() : Text();
  const int sign = scanner.take_any("e+-") == "e-" ? -1 : 1;
  const int power = sign * to_int(scanner.take_digits()) - format.power;

  std::string text;
  const Text mark = power == 0 ? group_mark(large, decimal) : Text();
  for (size_t i = 0; i < whole.size(); ++i) {
    if (i > 0 && (whole.size() - i) % 3 == 0) text += mark;
    text += whole[i];
  }
  if (!fraction.empty() || explicit_mark) text.append(1, decimal).append(fraction);
  if (explicit_mark && (fraction.empty() || fraction.size() == 3)) text += '0';
  return power == 0 ? text : text.append(power < 0 ? "e-" : "e").append(to_digits(std::abs(power)));
}

struct Civil {
  int year, month, day;
  double seconds;
};

/// The model with its fields replaced. Empty when it has no room for this date.
std::string imitate(const Civil& civil, DateOrder order, Text model) {
  const std::optional<Date> date = read_date(model);
  if (!date || date->has_extras || (date->count == 2 && (civil.day != 1 || civil.seconds != 0))) return {};
  const std::array<DateField, 3> fields = date->fields_in(order);
  const auto is_short = [](const DateField& field) { return field.text.size() == 1; };
  const bool is_padded = std::ranges::none_of(fields, is_short) && date->separator != '\0';
  std::string text;
  const char* copied = begin_of(model);
  for (size_t i = 0; i < date->count; ++i) {
    const auto& [written, value, meaning] = fields[i];
    text += between(copied, begin_of(written));
    copied = end_of(written);
    if (meaning == Meaning::year) {
      const bool is_two_digits =
          written.size() == 2 && civil.year >= kFirstShortYear && civil.year < kFirstShortYear + 100;
      text += is_two_digits ? to_digits(civil.year % 100, 2) : to_digits(civil.year, 4);
    } else if (meaning == Meaning::quarter) {
      if (civil.month % 3 != 1) return {};
      text += to_digits(civil.month / 3 + 1);
    } else if (is_letter(written[0])) {
      text += kMonthNames[civil.month - 1].substr(0, written.size() > 4 ? 9 : 3);
    } else {
      text += to_digits(meaning == Meaning::month ? civil.month : civil.day, is_padded || written[0] == '0' ? 2 : 1);
    }
  }
  if (date->time.empty()) {
    text += between(copied, end_of(model));
    return civil.seconds == 0 ? text : text.append(" ").append(spell_clock(civil.seconds, false, 2));
  }
  text += between(copied, begin_of(date->time));
  text += spell_clock(civil.seconds, std::ranges::count(date->time, ':') == 2, 2);
  return text.append(between(end_of(date->time), end_of(model)));
}

std::string without_year(const Civil& civil) {
  const std::string day = to_digits(civil.day).append("-").append(kMonthNames[civil.month - 1].substr(0, 3));
  return civil.seconds == 0 ? day : day + " " + spell_clock(civil.seconds, false, 2);
}

}  // namespace

std::string spell_number(Text plain, const Format& format, const Models& models, bool explicit_mark) {
  const bool is_negative = plain.starts_with('-');
  if (is_negative) plain.remove_prefix(1);
  if (format.unit.starts_with(kClockLeading))
    return spell_time(read_plain(plain) * (is_negative ? -1 : 1), format, format.turn);

  std::string text = spell_numeral(plain, format, models.large, explicit_mark);
  const Folded folded(models.usual);
  const std::optional<Number> model = read_number(folded.text());
  if (model && model->exponent.data() == nullptr) {
    text += format.unit;
  } else if (model) {
    const Text before = between(begin_of(folded.text()), begin_of(model->numeral));
    const bool unit_follows = !model->unit.empty() && model->unit.data() > begin_of(model->numeral);
    Text after = between(end_of(model->exponent), end_of(folded.text()));
    if (!models.is_own) after = unit_follows ? between(begin_of(after), end_of(model->unit)) : Text();
    const bool keeps_before = models.is_own || (!model->unit.empty() && !unit_follows);
    text = unfold(keeps_before ? before : Text(), "+-(*").append(text);
    text += unfold(after, contains(before, '(') ? ")" : (contains(before, '*') ? "*" : ""));
  }
  if (!is_negative) return text;
  if (contains(models.negative, '(') && !contains(models.negative, '-')) return "(" + text + ")";
  const Text minus = Scanner{unwrap(models.negative)}.take_one_of("▲|△|−|－|");
  return std::string(minus.empty() ? "-" : minus).append(text);
}

std::string spell_date(double days, const Format& format, Text model) {
  if (days < days_of(1000, 1, 1) || days >= days_of(9999, 12, 31)) return {};
  constexpr double kMillisecondsPerDay = kSecondsPerDay * 1000.0;
  const double milliseconds = std::round(days * kMillisecondsPerDay);
  const double whole = std::floor(milliseconds / kMillisecondsPerDay);
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(static_cast<int>(whole)))};
  const Civil civil{static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
                    static_cast<int>(static_cast<unsigned>(date.day())),
                    (milliseconds - whole * kMillisecondsPerDay) / 1000};
  const Folded folded(model);
  if (format.date_style != DateStyle::yearless && !std::isnan(read_plain(folded.text())))
    return to_digits(civil.year * 10'000 + civil.month * 100 + civil.day);
  const std::string text =
      format.date_style == DateStyle::yearless ? without_year(civil) : imitate(civil, format.date_order, folded.text());
  return text.empty() ? imitate(civil, DateOrder::ymd, "2000-01-01") : text;
}

std::string spell_in_full(double value, const Format& format) {
  return format.kind == ColumnKind::date ? spell_date(value, {}, {}) : spell_time(value, format, 0);
}

}  // namespace r2lab::table
