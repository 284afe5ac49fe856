#pragma once

#include "table/sources/records.hpp"

namespace r2lab::table {

/// What a label says of its row.
enum class Summary : uint8_t {
  none,
  perhaps,    ///< "Total sales", "All" or "Max", which may also be names.
  statistic,  ///< "Mean", "SD".
  total,
  subtotal,
};

Summary summary_of(Text label);

/// The rows that are labelled as summaries of the others, in order.
std::vector<uint32_t> labelled_totals(const Records& records, const Table& table);

/// Notes a first or last row that equals the sums of the others, when there are too many for that to be chance.
void note_unlabelled_total(Table& table);

}  // namespace r2lab::table
