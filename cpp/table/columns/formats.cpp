#include "table/columns/formats.hpp"

#include <algorithm>
#include <cmath>

namespace r2lab::table {
namespace {

constexpr size_t kPoint = static_cast<size_t>(Decimal::point);
constexpr size_t kComma = static_cast<size_t>(Decimal::comma);
constexpr size_t kDmy = static_cast<size_t>(DateOrder::dmy);
constexpr size_t kMdy = static_cast<size_t>(DateOrder::mdy);
constexpr size_t kYmd = static_cast<size_t>(DateOrder::ymd);

/// 0, 2, 4, 6, River, River, Well, Well, Well: standards, and below them the names of any number of unknowns.
bool lists_standards_first(const Survey& survey) {
  constexpr size_t kFewestStandards = 4;
  return survey.leading_numbers >= kFewestStandards && survey.leading_numbers == survey.numbers &&
         survey.near_numbers + survey.dates == 0;
}

ColumnKind kind_of(const Survey& survey) {
  if (survey.texts > std::max(survey.numbers, survey.dates) && !lists_standards_first(survey)) return ColumnKind::text;
  return survey.dates > survey.numbers ? ColumnKind::date : ColumnKind::number;
}

std::optional<Decimal> commoner(const std::array<size_t, 2>& counts) {
  if (counts[kPoint] + counts[kComma] == 0) return std::nullopt;
  return counts[kComma] > counts[kPoint] ? Decimal::comma : Decimal::point;
}

/// The orders in which the most dates exist.
std::array<bool, 3> possible_orders(const Survey& survey) {
  const auto& orders = survey.orders;
  const size_t most = std::max({orders[kDmy].valid, orders[kMdy].valid, orders[kYmd].valid});
  // Nobody writes the month first between dots.
  const bool is_day_first = survey.is_dotted && orders[kDmy].valid == most;
  return {orders[kDmy].valid == most, orders[kMdy].valid == most && !is_day_first, orders[kYmd].valid == most};
}

/// Whether a text has kana, kanji, hangul or full-width forms, all of which start with these bytes.
bool is_east_asian(Text text) {
  return std::ranges::any_of(text, [](unsigned char c) { return c >= 0xE3 && c <= 0xED; }) ||
         contains(text, "\xEF\xBC");
}

bool is_sorted(const Survey::Order& order) { return order.travel <= std::abs(order.last - order.first) + 1e-3; }

/// A series is in order, and has no leap such as the one from 12 January to 1 January of the next year.
bool is_steadier(const Survey::Order& order, const Survey::Order& other) {
  return is_sorted(order) &&
         (!is_sorted(other) || 1.5 * order.longest_step / order.travel < other.longest_step / other.travel);
}

}  // namespace

FormatChooser::FormatChooser(const std::vector<Survey>& surveys, std::optional<Decimal> likely,
                             const std::vector<std::string>& names, const Overrides& overrides)
    : likely_(likely), overrides_(overrides), is_east_asian_(std::ranges::any_of(names, is_east_asian)) {
  for (const Survey& survey : surveys) {
    if (kind_of(survey) == ColumnKind::number) {
      if (const std::optional<Decimal> own = commoner(survey.only_with)) ++columns_with_[static_cast<size_t>(*own)];
    } else if (kind_of(survey) == ColumnKind::date) {
      const std::array<bool, 3> possible = possible_orders(survey);
      if (possible[kDmy] != possible[kMdy]) ++columns_in_[possible[kDmy] ? kDmy : kMdy];
    }
  }
}

Decimal FormatChooser::usual_decimal() const {
  return overrides_.decimal.value_or(commoner(columns_with_).value_or(likely_.value_or(Decimal::point)));
}

Decimal FormatChooser::choose_decimal(const Survey& survey, size_t column, Notes& notes) const {
  if (overrides_.decimal) return *overrides_.decimal;
  const std::optional<Decimal> own = commoner(survey.only_with);
  if (survey.two_way.empty()) return own.value_or(usual_decimal());

  const std::array<size_t, 2>& evidence = own ? survey.only_with : columns_with_;
  Decimal taken = commoner(evidence).value_or(Decimal::point);
  if ((evidence[kPoint] > 0) != (evidence[kComma] > 0)) return taken;
  if (!own) {
    const bool has_point = contains(survey.two_way, '.');
    const bool is_grouped_money = !has_point && is_one_of(survey.unit, "$|us$|usd|£|gbp|¥|\\|jpy|₹|₩|");
    if (is_grouped_money || is_east_asian_ || is_east_asian(survey.two_way)) return Decimal::point;
    if (has_point ? likely_ == Decimal::point : survey.looks_grouped) return Decimal::point;
    taken = likely_ == Decimal::comma && (!has_point || survey.looks_grouped) ? Decimal::comma : Decimal::point;
  }
  Note& note = notes.add("ambiguous_decimal").with("column", column);
  note.between(name_of(taken), name_of(other_than(taken))).example = survey.two_way;
  return taken;
}

DateOrder FormatChooser::choose_order(const Survey& survey, size_t column, Notes& notes) const {
  const auto& orders = survey.orders;
  if (overrides_.date_order && orders[static_cast<size_t>(*overrides_.date_order)].valid > 0) {
    return *overrides_.date_order;
  }
  std::array<bool, 3> possible = possible_orders(survey);
  if (possible[kDmy] && possible[kMdy] && (columns_in_[kDmy] > 0) != (columns_in_[kMdy] > 0)) {
    possible[columns_in_[kDmy] > 0 ? kMdy : kDmy] = false;
  }
  size_t taken = std::ranges::find(possible, true) - possible.begin();
  if (possible[kDmy] && possible[kMdy]) {
    const bool is_european = usual_decimal() == Decimal::comma || likely_ == Decimal::comma;
    taken = is_european ? kDmy : kMdy;
    const size_t other = is_european ? kMdy : kDmy;
    if (is_steadier(orders[other], orders[taken])) taken = other;
  }
  // With two-digit years, days mistaken for years scatter the dates over decades.
  if (possible[kYmd] && orders[kYmd].travel < orders[taken].travel) taken = kYmd;
  if (orders[kYmd].travel > 10 * orders[taken].travel) possible[kYmd] = false;

  possible[taken] = false;
  const size_t other = std::ranges::find(possible, true) - possible.begin();
  if (other < possible.size() && !survey.two_way_date.empty()) {
    Note& note = notes.add("ambiguous_date").with("column", column);
    note.between(kDateOrderNames[taken], kDateOrderNames[other]).example = survey.two_way_date;
  }
  return static_cast<DateOrder>(taken);
}

Format FormatChooser::choose(const Survey& survey, size_t column, Notes& notes) const {
  Format format;
  format.kind = kind_of(survey);
  if (format.kind == ColumnKind::date) {
    format.date_order = choose_order(survey, column, notes);
    format.date_style = survey.lacks_years ? DateStyle::yearless : DateStyle::full;
    format.utc_offset = survey.utc_offset;
  }
  if (format.kind == ColumnKind::number) {
    format.decimal = choose_decimal(survey, column, notes);
    format.unit = survey.unit;
    format.has_footnotes = survey.has_footnotes;
  }
  return format;
}

}  // namespace r2lab::table
