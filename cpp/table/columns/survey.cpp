#include "table/columns/survey.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "table/columns/calendar.hpp"
#include "table/columns/naming.hpp"
#include "table/values/cell.hpp"
#include "table/values/date.hpp"
#include "table/values/value.hpp"

namespace r2lab::table {
namespace {

constexpr size_t kFewestCells = 1000;

class Surveyor {
 public:
  explicit Surveyor(bool lacks_years) { survey_.lacks_years = lacks_years; }

  Survey run(const Records& records, size_t column) {
    if (survey_.lacks_years) {
      list_cells(records, column);
    } else {
      take_plain_numbers(records, column);
    }
    count_unit("", survey_.numbers);
    survey_.other_values.assign(survey_.others.cells.size(), kNaN);
    // Once most cells are text, so is the column.
    for (size_t i = 0;
         i < survey_.others.cells.size() && (i < kFewestCells || survey_.texts * 2 <= records.rows.size()); ++i) {
      survey_.other_values[i] = count(survey_.others.cells[i], survey_.others.counts[i]);
    }
    survey_.has_footnotes = are_footnotes();
    if (!survey_.has_footnotes) survey_.unit = std::ranges::max_element(units_, {}, &Unit::count)->name;
    const auto has_unit = [&](Text name) { return std::ranges::find(units_, name, &Unit::name) != units_.end(); };
    survey_.mixes_times = survey_.unit.starts_with(kClockLeading) && has_unit(kClockLeading) && has_unit(kClockSeconds);
    if (survey_.mixes_times) survey_.unit = kClockSeconds;
    if (!offsets_differ_ || lacks_offset_) survey_.utc_offset.reset();
    survey_.looks_grouped = has_hundreds_ && has_trailing_zero_;
    // Spans of years, or days of a month, read as months would fall a year apart.
    const Survey::Order& order = survey_.orders[0];
    const double step = order.travel / static_cast<double>(std::max<size_t>(order.valid, 2) - 1);
    if (doubtful_dates_ == survey_.dates && (step > 300 || survey_.dates == 1)) {
      survey_.texts += std::exchange(survey_.dates, 0);
    }
    return std::move(survey_);
  }

 private:
  struct Unit {
    std::string name;
    size_t count;
  };

  /// One letter on every number is a unit, and b or c alone may be billions or cents. The first unit is none at all.
  bool are_footnotes() const {
    const auto is_footnote = [](const Unit& unit) { return may_be_footnote(unit.name); };
    if (units_.size() < 2 || !std::all_of(units_.begin() + 1, units_.end(), is_footnote)) return false;
    return units_.size() > 2 || (units_[0].count > 0 && is_one_of(units_[1].name, "a|e|p|r|"));
  }

  /// Leaves every cell to be looked at, since even 28.02 may be a day.
  void list_cells(const Records& records, size_t column) {
    survey_.values.assign(records.rows.size(), kNaN);
    for (const Record& row : records.rows) survey_.codes.push_back(survey_.others.add(records.cell(row, column)));
  }

  void take_plain_numbers(const Records& records, size_t column) {
    const size_t count = records.rows.size();
    std::vector<double>& values = survey_.values;
    size_t others = read_plain_column(records, column, Decimal::point, values);
    if (others > count / 2) {
      std::vector<double> with_comma;
      const size_t fewer = read_plain_column(records, column, Decimal::comma, with_comma);
      if (fewer < others) {
        others = fewer;
        values.swap(with_comma);
        survey_.plain_decimal = Decimal::comma;
      }
    }
    if (others > 0) survey_.codes.resize(count, Survey::kPlain);
    for (size_t i = 0; i < survey_.codes.size(); ++i) {
      if (std::isnan(values[i])) survey_.codes[i] = survey_.others.add(records.cell(records.rows[i], column));
    }
    // Once the mark has more for it than the other cells could have against it, the rest cannot matter.
    const MarkEvidence evidence = weigh_marks(records, column, survey_.plain_decimal, values, others + 1);
    survey_.numbers = count - others;
    const auto is_gap = [](double value) { return std::isnan(value); };
    const auto first = std::ranges::find_if_not(values, is_gap);
    survey_.leading_numbers = first - values.begin() > 1 ? 0 : std::find_if(first, values.end(), is_gap) - first;
    survey_.only_with[static_cast<size_t>(survey_.plain_decimal)] = evidence.certain;
    survey_.two_way = survey_.two_way_with[static_cast<size_t>(survey_.plain_decimal)] = evidence.two_way;
    has_hundreds_ = evidence.has_hundreds;
    has_trailing_zero_ = evidence.has_trailing_zero;
  }

  /// Returns the value in `first_format`, or NaN.
  double count(Text cell, size_t times) {
    const Folded folded(cell);
    const bool is_likely = may_be_value(folded.text());
    if (survey_.lacks_years && is_likely) {
      const std::string whole = with_any_year(folded.text());
      if (const std::optional<Date> date = read_date(whole); date && date->count == 3)
        return count_date(*date, cell, times);
    } else if (const std::optional<Number> number = is_likely ? read_number(folded.text()) : std::nullopt) {
      if (count_unit(number->unit, times)) return count_number(*number, cell, times);
      count_text(cell, folded.text(), times);
      return kNaN;
    } else if (const std::optional<Date> date = is_likely ? read_date(folded.text()) : std::nullopt) {
      return count_date(*date, cell, times);
    }
    // Where years are lacking, the cell may still be a number or a whole date.
    const Kind kind = survey_.lacks_years ? kind_of(cell) : kind_of_other(cell, folded.text());
    if (kind >= Kind::text) count_text(cell, folded.text(), times);
    return kNaN;
  }

  void count_text(Text cell, Text folded, size_t times) {
    survey_.texts += times;
    Scanner scanner{folded};
    scanner.take_one_of(kCurrencies);
    scanner.take_any("+-(. ");
    if (!is_digit(scanner.peek())) return;
    survey_.near_numbers += times;
    if (survey_.near_number.empty()) survey_.near_number = cell;
  }

  double count_number(const Number& number, Text cell, size_t times) {
    survey_.numbers += times;
    survey_.has_uncertainties = survey_.has_uncertainties || number.uncertainty;
    const auto is_mark = [](char c) { return c == '.' || c == ','; };
    survey_.shows_thousands = survey_.shows_thousands || std::ranges::count_if(number.numeral, is_mark) > 1;
    if (std::isnan(number.with_point) || std::isnan(number.with_comma)) {
      survey_.only_with[static_cast<size_t>(std::isnan(number.with_point) ? Decimal::comma : Decimal::point)] += times;
    } else if (number.with_point != number.with_comma) {
      if (survey_.two_way.empty()) survey_.two_way = cell;
      Text& with_mark =
          survey_.two_way_with[static_cast<size_t>(contains(number.numeral, ',') ? Decimal::comma : Decimal::point)];
      if (with_mark.empty()) with_mark = cell;
      has_trailing_zero_ = has_trailing_zero_ || number.numeral.ends_with('0');
    } else {
      has_hundreds_ = has_hundreds_ || number.numeral.size() == 3;
    }
    if (!survey_.first_format) {
      const Decimal decimal = std::isnan(number.with_point) ? Decimal::comma : Decimal::point;
      survey_.first_format = {.decimal = decimal, .unit = std::string(number.unit)};
    }
    return survey_.first_format->kind == ColumnKind::number ? value_of(number, *survey_.first_format) : kNaN;
  }

  /// False once there are so many that they must be the ends of codes, not units.
  bool count_unit(Text name, size_t times) {
    constexpr size_t kMostUnits = 8;
    const auto unit = std::ranges::find_if(units_, [&](const Unit& other) { return are_same_unit(other.name, name); });
    if (unit != units_.end()) {
      if (name.size() > unit->name.size()) unit->name = name;
      unit->count += times;
    } else if (units_.size() < kMostUnits || may_be_footnote(name)) {
      units_.push_back({std::string(name), times});
    } else {
      return false;
    }
    return true;
  }

  double count_date(const Date& date, Text cell, size_t times) {
    if (survey_.dates == 0) survey_.utc_offset = date.utc_offset;
    offsets_differ_ = offsets_differ_ || date.utc_offset != survey_.utc_offset;
    lacks_offset_ = lacks_offset_ || !date.utc_offset;
    survey_.dates += times;
    survey_.is_dotted = date.separator == '.';
    if (date.may_be_other) doubtful_dates_ += times;
    const std::array<double, 3> in_order = date.days_in_each_order();
    double other = kNaN;
    for (size_t i = 0; i < survey_.orders.size(); ++i) {
      const double days = in_order[i];
      if (std::isnan(days)) continue;
      if (!std::isnan(other) && days != other && survey_.two_way_date.empty()) survey_.two_way_date = cell;
      other = days;
      Survey::Order& order = survey_.orders[i];
      if (order.valid == 0) order.first = order.last = days;
      order.valid += times;
      order.travel += std::abs(days - order.last);
      order.longest_step = std::max(order.longest_step, std::abs(days - order.last));
      order.last = days;
    }
    if (!survey_.first_format) {
      const bool is_month_first = !survey_.is_dotted && !std::isnan(in_order[static_cast<size_t>(DateOrder::mdy)]);
      survey_.first_format = {.kind = ColumnKind::date, .date_order = is_month_first ? DateOrder::mdy : DateOrder::dmy};
    }
    const Format& format = *survey_.first_format;
    return format.kind == ColumnKind::date ? in_order[static_cast<size_t>(format.date_order)] : kNaN;
  }

  Survey survey_;
  std::vector<Unit> units_;
  size_t doubtful_dates_ = 0;
  bool offsets_differ_ = false;
  bool lacks_offset_ = false;
  bool has_hundreds_ = false;
  bool has_trailing_zero_ = false;
};

/// 28.02 or 1.03
bool is_dotted_day(Text cell) {
  Scanner scanner{unwrap(cell)};
  return scanner.take_digits().size() <= 2 && scanner.take('.') && scanner.take_digits().size() == 2 && scanner.done();
}

}  // namespace

uint32_t Dictionary::add(Text cell) {
  constexpr uint32_t kSlots = 1024;
  recent_.resize(kSlots);
  uint32_t hash = 2166136261U;  // FNV-1a
  for (const char c : cell) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
  auto& [last_hash, code] = recent_[(hash ^ hash >> 16) % kSlots];
  if (std::exchange(last_hash, hash) != hash || code >= cells.size() || cells[code] != cell) {
    code = static_cast<uint32_t>(cells.size());
    cells.push_back(cell);
    counts.push_back(0);
  }
  ++counts[code];
  return code;
}

Survey survey_column(const Records& records, size_t column, Text name) {
  Survey survey = Surveyor(false).run(records, column);
  if (!records.rows.empty() && is_dotted_day(records.cell(records.rows[0], column)) && names_a_day(name)) {
    Survey days = Surveyor(true).run(records, column);
    if (days.dates >= survey.numbers + survey.dates && days.dates > days.texts) return days;
  }
  // "28 May" has passed for a number with a unit so far.
  if (survey.texts <= survey.numbers && month_of(survey.unit) == 0) return survey;
  // "5/28" needs a name that says it is a date, since it may be a fraction. "28 May" does not.
  const auto lacks_year = [&](Text cell) {
    const std::optional<Date> date = read_date(with_any_year(Folded(cell).text()));
    const auto is_month = [](const DateField& field) { return field.meaning == DateField::Meaning::month; };
    return date && date->count == 3 && (names_a_date(name) || std::ranges::any_of(date->fields, is_month));
  };
  const Cells cells = survey.others.cells;
  if (std::ranges::none_of(cells.first(std::min<size_t>(cells.size(), 4)), lacks_year)) return survey;
  Survey yearless = Surveyor(true).run(records, column);
  return yearless.dates > std::max(yearless.texts + yearless.numbers, survey.dates) ? std::move(yearless)
                                                                                    : std::move(survey);
}

}  // namespace r2lab::table
