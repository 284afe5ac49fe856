#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "table/text/text.hpp"

/// Text to columns. read.cpp lists the stages.
namespace r2lab::table {

inline constexpr size_t kMaxCells = 20'000'000;
inline constexpr size_t kMaxColumns = 1'000;
inline constexpr size_t kMaxNotedLines = 200;

enum class Separator : uint8_t { comma, tab, semicolon, pipe, space };
enum class Decimal : uint8_t { point, comma };
enum class DateOrder : uint8_t { dmy, mdy, ymd };
enum class Orientation : uint8_t { columns, rows };
enum class ColumnKind : uint8_t { number, date, text };

inline constexpr std::array kSeparatorNames{"comma", "tab", "semicolon", "pipe", "space"};
inline constexpr std::array kDecimalNames{"point", "comma"};
inline constexpr std::array kDateOrderNames{"dmy", "mdy", "ymd"};
inline constexpr std::array kOrientationNames{"columns", "rows"};
inline constexpr std::array kColumnKindNames{"number", "date", "text"};

inline const char* name_of(Separator value) { return kSeparatorNames[static_cast<size_t>(value)]; }
inline const char* name_of(Decimal value) { return kDecimalNames[static_cast<size_t>(value)]; }
inline const char* name_of(DateOrder value) { return kDateOrderNames[static_cast<size_t>(value)]; }
inline const char* name_of(Orientation value) { return kOrientationNames[static_cast<size_t>(value)]; }
inline const char* name_of(ColumnKind value) { return kColumnKindNames[static_cast<size_t>(value)]; }

inline char mark_of(Separator separator) { return ",\t;| "[static_cast<size_t>(separator)]; }
inline char mark_of(Decimal decimal) { return decimal == Decimal::point ? '.' : ','; }

/// Whatever is left empty is worked out from the table.
struct Overrides {
  std::optional<Separator> separator;
  std::optional<Decimal> decimal;
  std::optional<uint32_t> header_line;  ///< From 1; 0 for none.
  std::optional<Orientation> orientation;
  std::optional<DateOrder> date_order;
  bool keep_totals = false;
};

/// How a column's cells are written.
struct Format {
  ColumnKind kind = ColumnKind::number;
  Decimal decimal = Decimal::point;
  DateOrder date_order = DateOrder::ymd;
  int power = 0;               ///< The cells are in units of this power of ten.
  bool has_footnotes = false;  ///< Letters after the numbers are no units.
  std::string unit;            ///< What the cells carry beside the number, such as "%" or "kg".
};

struct Column {
  std::string name;
  Format format;
  std::vector<double> values;   ///< Numbers, or days since 1970-01-01; NaN where there is none.
  size_t gaps = 0;              ///< How many of those are NaN.
  std::vector<Text> labels;     ///< Of a text column: the cells as written; `label_of` tidies one.
  std::vector<uint32_t> codes;  ///< Of a text column: each row's place in `labels`.
  size_t source = 0;            ///< Which cell of a record this is, since empty columns are dropped.
};

/// Something that the reader should be told: a code, and those details that apply to it.
struct Note {
  struct Detail {
    const char* key;
    const char* word = nullptr;  ///< Null when the detail is `number`.
    size_t number = 0;
  };

  explicit Note(const char* code) : code(code) {}
  Note& with(const char* key, const char* word);
  Note& with(const char* key, size_t number);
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
};

enum class Refusal : uint8_t { no_data, too_many_cells, too_many_columns, no_such_cell };

std::variant<Table, Refusal> read_table(Text text, const Overrides& overrides = {});

}  // namespace r2lab::table
