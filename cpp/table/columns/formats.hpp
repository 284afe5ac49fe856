#pragma once

#include "table/columns/survey.hpp"

namespace r2lab::table {

/// Decides each column's format from all of its cells, with the other columns and the separator as further evidence.
class FormatChooser {
 public:
  FormatChooser(const std::vector<Survey>& surveys, std::optional<Decimal> likely,
                const std::vector<std::string>& names, const Overrides& overrides);

  /// Notes it when another format would hold too, and would give other values.
  Format choose(const Survey& survey, size_t column, Notes& notes) const;

  /// The mark of a column that shows none.
  Decimal usual_decimal() const;

 private:
  Decimal choose_decimal(const Survey& survey, size_t column, Notes& notes) const;
  DateOrder choose_order(const Survey& survey, size_t column, Notes& notes) const;

  std::optional<Decimal> likely_;  ///< What the way of separating cells speaks for.
  const Overrides& overrides_;
  bool is_east_asian_;                    ///< There the decimal mark is always a point.
  std::array<size_t, 2> columns_with_{};  ///< By Decimal: columns whose own cells show that mark.
  std::array<size_t, 3> columns_in_{};    ///< By DateOrder, likewise.
};

}  // namespace r2lab::table
