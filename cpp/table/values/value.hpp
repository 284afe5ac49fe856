#pragma once

#include "table/values/number.hpp"

/// A cell's value, once its column's format is known. NaN where it has none.
namespace r2lab::table {

double value_of(Text cell, const Format& format);
double value_of(const Number& number, const Format& format);

/// What someone means who types one value for a column. The unit may be left off, and either decimal mark will do. Of
/// two readings, as of 14:30 or of a day with no year, the one nearer to `near` is taken.
double typed_value(Text text, const Format& format, double near);

}  // namespace r2lab::table
