#include "table/values/date.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "table/values/number.hpp"

namespace r2lab::table {
namespace {

using Meaning = DateField::Meaning;

/// The names of a zone, an era or a month, and its number.
struct Named {
  WordList names;
  int number;
};

/// The minutes by which "Z", "+02:00", "GMT-5" or "CEST" is ahead of UTC.
std::optional<int> offset_of(Text name, Text sign, Text digits) {
  constexpr std::array<Named, 10> kZones{{{"z|utc|gmt|wet|", 0},
                                          {"cet|bst|west|", 1},
                                          {"cest|eet|", 2},
                                          {"eest|", 3},
                                          {"jst|", 9},
                                          {"edt|", -4},
                                          {"est|cdt|", -5},
                                          {"cst|mdt|", -6},
                                          {"mst|pdt|", -7},
                                          {"pst|", -8}}};
  if (!digits.empty()) {
    const size_t hours =
        contains(digits, ':') ? digits.find(':') : (digits.size() > 2 ? digits.size() - 2 : digits.size());
    const int minutes =
        to_int(Scanner{digits.substr(digits.size() - std::min<size_t>(digits.size() - hours, 2))}.take_digits());
    return hours > 2 ? std::nullopt
                     : std::optional((to_int(digits.substr(0, hours)) * 60 + minutes) * (sign == "-" ? -1 : 1));
  }
  for (const auto& [names, hours] : kZones) {
    if (is_one_of(name, names)) return hours * 60;
  }
  return std::nullopt;
}

/// Takes the time that ends a date, and its zone.
bool take_time(Scanner& scanner, Date& date) {
  const char* const start = begin_of(scanner.rest);
  const std::optional<Clock> clock = take_clock(scanner);
  if (!clock || clock->seconds > kSecondsPerDay) return false;
  date.time = between(start, begin_of(scanner.rest));
  date.seconds = clock->seconds;
  scanner.skip_spaces();
  const Text zone = scanner.take_letters();
  const Text sign = scanner.take_one_of("+|-|");
  date.utc_offset = offset_of(zone, sign, sign.empty() ? Text() : scanner.take_any("0123456789:"));
  return zone.size() <= 4;
}

bool add_field(Date& date, const DateField& field) {
  if (date.count == date.fields.size()) return false;
  date.fields[date.count++] = field;
  return true;
}

/// Takes a number, with whatever says which field it is.
bool take_numeric_field(Scanner& scanner, Date& date, int era) {
  DateField field{era > 0 && scanner.rest.starts_with("元") ? scanner.advance(3) : scanner.take_digits()};
  if (field.text.empty() || field.text.size() > 4) return false;
  field.value = is_digit(field.text[0]) ? to_int(field.text) + era : era + 1;
  if (!scanner.take_one_of("年|년|").empty() || field.text.size() == 4 || era > 0) {
    field.meaning = Meaning::year;
  } else if (field.text.size() == 3) {
    return false;
  } else if (!scanner.take_one_of("月|월|").empty()) {
    field.meaning = Meaning::month;
  } else if (!scanner.take_one_of("日|일|").empty()) {
    field.meaning = Meaning::day;
  } else if (!scanner.take_one_of("st|nd|rd|th|").empty()) {
    field.meaning = Meaning::day;
    date.has_extras = true;
  } else if (!scanner.take_one_of("q|").empty()) {
    field.meaning = Meaning::quarter;
  }
  return add_field(date, field);
}

/// Takes a month's name, "Q1", "M01", or a word that adds nothing.
bool take_word(Scanner& scanner, Date& date) {
  Text word = scanner.take_one_of("märz|mär|");
  if (word.empty()) word = scanner.take_letters();
  if (const int month = month_of(word)) return add_field(date, {word, month, Meaning::month});
  if (is_one_of(word, "q|") || (word == "M" && date.count == 1)) {
    const Text digits = scanner.take_digits();
    return add_field(date, {digits, to_int(digits), word == "M" ? Meaning::month : Meaning::quarter});
  }
  if (is_one_of(word, "t|at|of|")) return date.count > 0;
  date.has_extras = true;
  return is_one_of(word, "mon|tue|wed|thu|fri|sat|sun|monday|tuesday|wednesday|thursday|friday|saturday|sunday|");
}

/// Two fields are a month or a quarter of a year, or else no date.
bool settle_two_fields(Date& date) {
  const bool year_first = date.fields[0].meaning == Meaning::year;
  DateField& year = date.fields[year_first ? 0 : 1];
  DateField& part = date.fields[year_first ? 1 : 0];
  if (year.meaning == Meaning::unknown) {
    date.may_be_other = part.meaning == Meaning::month && year.value >= 1 && year.value <= 31;
    if (!contains("-'", date.separator) || part.meaning == Meaning::unknown) return false;
    year.meaning = Meaning::year;
  }
  if (part.meaning == Meaning::unknown) {
    // 2024.01 is a number and 1/2000 a fraction.
    const bool is_plausible = year.value >= 1700 && year.value <= 2200 && (year_first || part.text.size() == 2);
    if (!contains("-/", date.separator) || !is_plausible) return false;
    date.may_be_other = year_first && part.value == (year.value + 1) % 100;
    part.meaning = Meaning::month;
  }
  return year.meaning == Meaning::year && part.meaning != Meaning::day && part.meaning != Meaning::year;
}

}  // namespace

double days_of(int year, int month, int day) {
  const std::chrono::year_month_day civil = std::chrono::year(year) / month / day;
  return civil.ok() ? static_cast<double>(std::chrono::sys_days(civil).time_since_epoch().count()) : kNaN;
}

int take_era(Scanner& scanner) {
  constexpr std::array<Named, 4> kEras{{{"令和|r|", 2018}, {"平成|h|", 1988}, {"昭和|s|", 1925}, {"大正|", 1911}}};
  for (const auto& [names, offset] : kEras) {
    Scanner ahead = scanner;
    if (ahead.take_one_of(names).empty() || is_letter(ahead.peek())) continue;
    scanner = ahead;
    return offset;
  }
  return 0;
}

int month_of(Text word) {
  if (word.size() < 3) return 0;
  const auto same = [](char a, char b) { return (a | 0x20) == (b | 0x20); };
  for (int month = 0; month < 12; ++month) {
    const Text name = kMonthNames[month];
    if (word.size() <= name.size() && std::equal(word.begin(), word.end(), name.begin(), same)) return month + 1;
  }
  constexpr std::array<Named, 6> kGerman{
      {{"mrz|mär|märz|", 3}, {"mai|", 5}, {"juni|", 6}, {"juli|", 7}, {"okt|oktober|", 10}, {"dez|dezember|", 12}}};
  for (const auto& [names, month] : kGerman) {
    if (is_one_of(word, names)) return month;
  }
  return 0;
}

std::optional<Clock> take_clock(Scanner& scanner) {
  Text half = scanner.take_one_of("午前|午後|");
  if (!half.empty()) scanner.skip_spaces();
  const Text first = scanner.take_digits();
  if (first.empty() || first.size() > 4 || scanner.take_one_of(":|時|").empty()) return std::nullopt;
  const bool in_kanji = end_of(first)[0] != ':';
  std::array<int, 3> parts{to_int(first), 0, 0};
  size_t count = 1;
  bool is_padded = true;
  do {
    const Text digits = scanner.take_digits();
    if (in_kanji && digits.empty()) break;
    if (digits.empty() || digits.size() > 2 || to_int(digits) > 59) return std::nullopt;
    is_padded = is_padded && (in_kanji || digits.size() == 2);
    parts[count++] = to_int(digits);
  } while (in_kanji ? !scanner.take_one_of("分|秒|").empty() && count < 3 : count < 3 && scanner.take(':'));
  if (!is_padded && count < 3) return std::nullopt;  // 1:2 is a ratio.

  Text fraction;
  if (contains(".,", scanner.peek()) && is_digit(scanner.peek(1))) {
    scanner.advance(1);
    fraction = scanner.take_digits();
    if (count == 2) parts = {0, parts[0], parts[1]};
  }
  Scanner ahead = scanner;
  ahead.skip_spaces();
  if (half.empty()) half = ahead.take_one_of("am|pm|a.m.|p.m.|");
  if (!half.empty()) {
    if (parts[0] > 12) return std::nullopt;
    parts[0] = parts[0] % 12 + ((half[0] | 0x20) == 'p' || half == "午後" ? 12 : 0);
    scanner = ahead;
  }
  const int whole = parts[0] * 3600 + parts[1] * 60 + parts[2];
  if (fraction.empty()) return Clock{static_cast<double>(whole), count == 3};
  return Clock{read_digits(to_digits(whole), fraction), true};
}

std::array<DateField, 3> Date::fields_in(DateOrder order) const {
  constexpr std::array<std::array<Meaning, 3>, 3> kOrders{{{Meaning::day, Meaning::month, Meaning::year},
                                                           {Meaning::month, Meaning::day, Meaning::year},
                                                           {Meaning::year, Meaning::month, Meaning::day}}};
  std::array<DateField, 3> result = fields;
  if (count < 3) return result;
  const auto find = [&](Meaning meaning) { return std::ranges::find(result, meaning, &DateField::meaning); };
  if (fields[0].meaning == Meaning::year) {
    order = DateOrder::ymd;
  } else if (find(Meaning::month) != result.end()) {
    order = fields[2].meaning == Meaning::day ? DateOrder::ymd : DateOrder::dmy;
  }
  for (const Meaning meaning : kOrders[static_cast<size_t>(order)]) {
    if (find(meaning) == result.end() && find(Meaning::unknown) != result.end())
      find(Meaning::unknown)->meaning = meaning;
  }
  return result;
}

double Date::days(DateOrder order, int first_short_year) const {
  const bool ends_in_year = count == 3 && fields[0].meaning == Meaning::unknown &&
                            fields[1].meaning == Meaning::unknown && fields[2].meaning == Meaning::year;
  if (ends_in_year && order == DateOrder::ymd) return kNaN;
  int year = -1;
  int month = 0;
  int day = count == 2 ? 1 : 0;
  for (const auto& [text, value, meaning] : fields_in(order)) {
    if (meaning == Meaning::day) day = value;
    if (meaning == Meaning::month && value <= 12) month = value;
    if (meaning == Meaning::quarter && value >= 1 && value <= 4) month = value * 3 - 2;
    if (meaning == Meaning::year && (value >= 100 || text.size() == 4)) year = value;
    if (meaning == Meaning::year && value < 100 && text.size() == 2)
      year = first_short_year + (value + 100 - first_short_year % 100) % 100;
  }
  return year < 0 ? kNaN : days_of(year, month, day) + seconds / kSecondsPerDay;
}

std::array<double, 3> Date::days_in_each_order() const {
  const double day_first = days(DateOrder::dmy);
  if (fields[0].meaning == Meaning::year)
    return {day_first, day_first, day_first};  // A leading year settles the order.
  return {day_first, days(DateOrder::mdy), days(DateOrder::ymd)};
}

std::string with_any_year(Text folded) {
  const std::string year = to_digits(kAnyYear);
  const Text day = Scanner{folded}.take_any("0123456789/.-");
  const Text time = folded.substr(day.size());
  const size_t mark = day.find_first_of("/.-");
  const bool is_digits =
      mark != Text::npos && (time.empty() || (time[0] == ' ' && contains(time, ':') && !is_letter(time[1])));
  if (!is_digits) return year + " " + std::string(folded);
  return std::string(day).append(day.ends_with('.') ? 0 : 1, day[mark]).append(year).append(time);
}

std::optional<Date> read_date(Text folded) {
  if (folded.size() < 4) return std::nullopt;
  Date date;
  Scanner scanner{folded};
  bool marks_agree = true;
  if (const int era = is_digit(folded[0]) ? 0 : take_era(scanner)) {
    date.has_extras = true;
    if (!take_numeric_field(scanner, date, era)) return std::nullopt;
  } else if (!is_digit(folded[0]) && !is_letter(folded[0])) {
    return std::nullopt;
  }
  while (!scanner.done()) {
    const char c = scanner.peek();
    bool taken = true;
    if (date.count == 3 && (is_digit(c) || scanner.rest.starts_with("午"))) {
      taken = date.time.empty() && take_time(scanner, date) && scanner.done();
    } else if (date.count == 2 && is_digit(c) && scanner.peek(2) == ':') {
      // C's ctime puts the time before the year.
      taken = date.has_extras = is_letter(folded[0]) && take_time(scanner, date) && !scanner.done();
    } else if (is_digit(c)) {
      taken = take_numeric_field(scanner, date, 0);
    } else if (is_letter(c)) {
      taken = take_word(scanner, date);
    } else if (c == '(' && date.count == 3) {
      const size_t close = scanner.rest.find(')');
      taken = date.has_extras = close != Text::npos;
      if (taken) scanner.advance(close + 1);
    } else if (c == '-' || c == '/' || c == '.' || c == '\'') {
      if (date.count == 1) date.separator = c;
      if (date.count == 2) marks_agree = c == date.separator;
      scanner.advance(1);
    } else {
      taken = !scanner.take_any(" ,").empty();
      if (date.count == 2 && !contains("-/.", begin_of(scanner.rest)[-2])) marks_agree = false;
    }
    if (!taken) return std::nullopt;
  }

  // 2023年1-3月 is a span of months, and counts as its first.
  if (date.fields[0].meaning == Meaning::year && date.fields[2].meaning == Meaning::month && folded.ends_with("月") &&
      date.fields[1].meaning != Meaning::day) {
    date.fields[1].meaning = Meaning::month;
    date.fields[2] = {};
    date.count = 2;
    date.has_extras = true;
  }
  const auto is_named = [](const DateField& field) {
    return field.meaning == Meaning::month || field.meaning == Meaning::day;
  };
  if (date.count < 2 || (date.count == 2 && !settle_two_fields(date))) return std::nullopt;
  if (date.count == 3 && std::ranges::none_of(date.fields, is_named)) {
    if (!marks_agree || !contains("-/.", date.separator) || date.fields[1].meaning != Meaning::unknown)
      return std::nullopt;
  }
  for (const DateOrder order : {DateOrder::dmy, DateOrder::mdy, DateOrder::ymd}) {
    if (!std::isnan(date.days(order))) return date;
  }
  return std::nullopt;
}

}  // namespace r2lab::table
