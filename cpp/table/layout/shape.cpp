#include "table/layout/shape.hpp"

#include <algorithm>

namespace r2lab::table {

Shape::Shape(const Records& records, size_t from) : records_(records) {
  const Sample sample = sample_of(records, from);
  kinds_.resize(std::min(sample.width, kMaxColumns * 2), Kind::blank);
  for (size_t column = width(); column-- > 0;) {
    std::array<size_t, static_cast<size_t>(Kind::date) + 1> counts{};
    const auto count = [&](Kind kind) -> size_t& { return counts[static_cast<size_t>(kind)]; };
    for (const Record& row : sample.rows) {
      if (row.count == sample.width) ++count(kind_of(records.cell(row, column)));
    }
    Kind& kind = kinds_[column] = Kind::number;
    for (const Kind other : {Kind::quantity, Kind::date}) kind = count(other) > count(kind) ? other : kind;
    if (count(Kind::text) > count(Kind::number) + count(Kind::quantity) + count(Kind::date)) kind = Kind::text;
    if (count(kind) == 0) kind = Kind::blank;
    if (kind != Kind::blank) first_column_ = column;
    if (!is_value(kind)) continue;
    ++value_columns_;
    first_value_column_ = column;
  }
}

bool Shape::is_single_column() const {
  return width() - std::ranges::count(kinds_, Kind::blank) == 1 && value_columns_ == 1;
}

bool Shape::is_misfit(Kind kind, size_t column) const {
  if (!holds_values(column) || kind < Kind::text) return false;
  const bool only_lacks_unit = kind == Kind::number && kinds_[column] == Kind::quantity;
  return kind != kinds_[column] && !only_lacks_unit;
}

size_t Shape::misfits(const Record& row) const {
  size_t count = 0;
  for (size_t column = 0; column < std::min<size_t>(width(), row.count); ++column) {
    count += is_misfit(kind_of(records_.cell(row, column)), column) ? 1 : 0;
  }
  return count;
}

bool Shape::starts_with_text(const Record& row) const {
  return is_misfit(kind_of(records_.cell(row, first_value_column_)), first_value_column_);
}

Role Shape::role_of(const Record& row) const {
  if (row.is_comment != 0) return Role::comment;
  size_t values = 0;
  size_t texts = 0;
  for (size_t column = 0; column < std::min<size_t>(width(), row.count); ++column) {
    if (!holds_values(column)) continue;
    const Kind kind = kind_of(records_.cell(row, column));
    if (is_misfit(kind, column)) {
      ++texts;
    } else if (is_value(kind)) {
      ++values;
    }
  }

  if (values == 0) return texts > 0 ? Role::names : Role::gaps;
  return texts == 0 && row.count >= width() && used_count(records_.of(row)) <= width() ? Role::data : Role::partial;
}

}  // namespace r2lab::table
