#pragma once

#include "table/table.hpp"

/// Values as text, written as a column's other cells are.
namespace r2lab::table {

/// Cells to imitate. Any may be empty.
struct Models {
  Text usual;
  bool is_own = false;  ///< `usual` is the cell being replaced, so its remarks stay.
  Text negative;
  Text large;  ///< Shows whether thousands are grouped.
};

/// `plain` is the number as programs write it. An `explicit_mark` leaves no doubt which mark is decimal.
std::string spell_number(Text plain, const Format& format, const Models& models, bool explicit_mark);

/// In ISO form when the model cannot hold the date, or there is none. Empty when the year has not four digits.
std::string spell_date(double days, const Format& format, Text model);

/// A date or a time that needs no other cell to be understood: in ISO form, or with hours that count on past 24.
std::string spell_in_full(double value, const Format& format);

}  // namespace r2lab::table
