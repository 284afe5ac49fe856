#pragma once

#include "table/sources/records.hpp"

namespace r2lab::table {

/// The distinct cells of a column, so that each is looked at once however often it occurs. It remembers only recent
/// ones, which bounds its time; a cell may be listed twice.
class Dictionary {
 public:
  uint32_t add(Text cell);

  std::vector<Text> cells;
  std::vector<uint32_t> counts;

 private:
  struct Slot {
    uint32_t hash = 0;
    uint32_t code = 0;
  };
  std::vector<Slot> recent_;
};

/// What a column's cells say about its format.
struct Survey {
  static constexpr uint32_t kPlain = UINT32_MAX;

  /// Plain numbers are read at once, with the likelier mark. The other cells wait in the dictionary, as NaN.
  std::vector<double> values;
  Decimal plain_decimal = Decimal::point;
  std::vector<uint32_t> codes;  ///< Each row's place in `others`, or kPlain. Empty when all are plain.
  Dictionary others;
  /// The format that the first value among the others suggests, and their values in it, or NaN. If the column takes
  /// that format, they need not be read again.
  std::optional<Format> first_format;
  std::vector<double> other_values;

  size_t numbers = 0;
  size_t dates = 0;
  size_t texts = 0;
  size_t leading_numbers = 0;  ///< Plain numbers in a run from the top, or from below one cell such as "Blank".
  size_t near_numbers = 0;     ///< Of the texts: those that start as a number does, such as "3-5".
  Text near_number;

  std::string unit;                   ///< The commonest, which may be none.
  bool has_footnotes = false;         ///< What looked like several units are letters such as a, ab and b.
  std::array<size_t, 2> only_with{};  ///< By Decimal: numbers that can be read with that mark alone.
  Text two_way;                       ///< A number such as 1,234, whose value depends on the mark.
  std::array<Text, 2> two_way_with;   ///< By Decimal: the first such number that is written with that mark.
  bool shows_thousands = false;       ///< Some number is sure to be grouped, as 1.234,5 is.
  bool has_uncertainties = false;     ///< Some cell is like 0.52 ± 0.05.
  bool mixes_times = false;           ///< As in 45:00 beside 1:00:00.
  bool looks_grouped = false;         ///< As in 996 beside 1,280: decimals would be 996,000 or 1,28.

  struct Order {
    size_t valid = 0;
    double first = 0;
    double longest_step = 0;
    double last = 0;
    double travel = 0;  ///< The sum of the steps between dates, in days.
  };
  std::array<Order, 3> orders{};  ///< By DateOrder.
  Text two_way_date;
  bool is_dotted = false;
  bool lacks_years = false;
  std::optional<int> utc_offset;  ///< The first date's, where all have one and they differ.
};

Survey survey_column(const Records& records, size_t column, Text name);

}  // namespace r2lab::table
