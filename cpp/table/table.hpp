#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "table/text/text.hpp"

/// Text to columns. read.cpp lists the stages.
namespace r2lab::table {

inline constexpr size_t kMaxCells = 20'000'000;
inline constexpr size_t kMaxColumns = 1'000;
inline constexpr size_t kMaxNameLength = 500;  ///< In characters.
inline constexpr size_t kMaxNotedLines = 200;

enum class Separator : uint8_t { comma, tab, semicolon, pipe, space };
enum class Decimal : uint8_t { point, comma };
enum class DateOrder : uint8_t { dmy, mdy, ymd };
enum class Orientation : uint8_t { columns, rows };
enum class StrayMark : uint8_t { decimal, thousands };
enum class ShortTimes : uint8_t { hours, minutes };
enum class ColumnKind : uint8_t { number, date, text };
enum class DateStyle : uint8_t { full, digits, yearless };

inline constexpr std::array kSeparatorNames{"comma", "tab", "semicolon", "pipe", "space"};
inline constexpr std::array kDecimalNames{"point", "comma"};
inline constexpr std::array kDateOrderNames{"dmy", "mdy", "ymd"};
inline constexpr std::array kOrientationNames{"columns", "rows"};
inline constexpr std::array kStrayMarkNames{"decimal", "thousands"};
inline constexpr std::array kShortTimesNames{"hours", "minutes"};
inline constexpr std::array kColumnKindNames{"number", "date", "text"};
inline constexpr std::array kDateStyleNames{"full", "digits", "yearless"};

inline const char* name_of(Separator value) { return kSeparatorNames[static_cast<size_t>(value)]; }
inline const char* name_of(Decimal value) { return kDecimalNames[static_cast<size_t>(value)]; }
inline const char* name_of(DateOrder value) { return kDateOrderNames[static_cast<size_t>(value)]; }
inline const char* name_of(Orientation value) { return kOrientationNames[static_cast<size_t>(value)]; }
inline const char* name_of(StrayMark value) { return kStrayMarkNames[static_cast<size_t>(value)]; }
inline const char* name_of(ShortTimes value) { return kShortTimesNames[static_cast<size_t>(value)]; }
inline const char* name_of(DateStyle value) { return kDateStyleNames[static_cast<size_t>(value)]; }
inline const char* name_of(ColumnKind value) { return kColumnKindNames[static_cast<size_t>(value)]; }

inline char mark_of(Separator separator) { return ",\t;| "[static_cast<size_t>(separator)]; }
inline char mark_of(Decimal decimal) { return decimal == Decimal::point ? '.' : ','; }

inline Decimal other_than(Decimal decimal) { return decimal == Decimal::point ? Decimal::comma : Decimal::point; }

/// Whatever is left empty is worked out from the table.
struct Overrides {
  std::optional<Separator> separator;
  std::optional<Decimal> decimal;
  std::optional<uint32_t> header_line;  ///< From 1; 0 for none.
  std::optional<Orientation> orientation;
  std::optional<DateOrder> date_order;
  bool keep_totals = false;
  std::optional<bool> keep_codes;         ///< Whether -999 is a value.
  std::optional<StrayMark> stray_mark;    ///< What the point of 1.093 is among decimal commas.
  std::optional<ShortTimes> short_times;  ///< What the 45 of 45:00 is beside 1:00:00.
  std::optional<bool> run_on;             ///< Whether 0:00 after 23:00 is the next day.
  std::optional<bool> leap_year;          ///< Whether dates with no year pass a 29 February.
  std::optional<bool> join_blocks;        ///< Whether rows under a second title belong to the table.
  /// Nothing about the layout is guessed: each line below the header is a row, and each cell is in a column. The
  /// separator is a tab, and the header is line 1, unless others are given.
  bool is_grid = false;
};

/// How a column's cells are written.
struct Format {
  bool operator==(const Format&) const = default;

  ColumnKind kind = ColumnKind::number;
  Decimal decimal = Decimal::point;
  DateOrder date_order = DateOrder::ymd;
  int power = 0;               ///< The cells are in units of this power of ten.
  bool has_footnotes = false;  ///< Letters after the numbers are no units.
  std::string unit;            ///< What the cells carry beside the number, such as "%" or "kg".
  DateStyle date_style = DateStyle::full;
  std::optional<int> utc_offset;  ///< In minutes. Where the dates' offsets differ, all are moved to this one.
  int turn = 0;                   ///< Where times run on: the seconds after which their clock starts again.
};

struct Column {
  std::string name;
  Format format;
  std::vector<double> values;  ///< Numbers, or days since 1970-01-01; NaN where there is none.
  /// What follows ± in each cell, in the units of the values, or NaN. Empty if no cell has one.
  std::vector<double> uncertainties;
  size_t gaps = 0;              ///< How many of the values are NaN.
  std::vector<Text> labels;     ///< Of a text column: the cells as written; `label_of` tidies one.
  std::vector<uint32_t> codes;  ///< Of a text column: each row's place in `labels`.
  size_t source = 0;            ///< Which cell of a record this is, since empty columns are dropped.
  /// Where its first value stands when a spreadsheet opens the text, from 1. Both are 0 for lists and prints.
  size_t sheet_row = 0;
  size_t sheet_column = 0;
};

/// Something that the reader should be told: a code, and those details that apply to it.
struct Note {
  using Value = std::variant<const char*, size_t, bool>;
  struct Detail {
    const char* key;
    Value value;
  };

  explicit Note(const char* code) : code(code) {}
  Note& with(const char* key, Value value);
  /// Two readings hold, each a value of one override.
  Note& between(Value taken, Value other) { return with("taken", taken).with("other", other); }
  void add_line(uint32_t line);

  const char* code;
  std::vector<Detail> details;
  Text example;
  std::vector<uint32_t> lines;  ///< The first kMaxNotedLines of `count`.
  size_t count = 0;
};

class Notes {
 public:
  Note& add(const char* code);
  void leave_out(uint32_t line, const char* reason);

  std::vector<Note> all;
  std::vector<uint32_t> left_out;  ///< Every line, where a note has only the first few.
};

/// By its name, `column` holds the uncertainties of the column `of`.
struct UncertaintyColumn {
  size_t column;
  size_t of;
};

/// Its views point into the text that was read.
struct Table {
  std::vector<Column> columns;
  std::vector<uint32_t> source_lines;
  Notes notes;
  Separator separator = Separator::comma;
  Decimal decimal = Decimal::point;
  uint32_t header_line = 0;
  Orientation orientation = Orientation::columns;
  std::optional<size_t> x, y;
  std::vector<size_t> measurements;
  std::vector<UncertaintyColumn> uncertainty_columns;
  std::deque<std::string> made;  ///< Keeps `Records::made` for the views into it.
};

enum class Refusal : uint8_t { no_data, too_many_cells, too_many_columns, no_such_cell };

std::variant<Table, Refusal> read_table(Text text, const Overrides& overrides = {});

}  // namespace r2lab::table
