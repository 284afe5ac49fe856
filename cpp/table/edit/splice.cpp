#include "table/edit/splice.hpp"

#include <algorithm>

#include "table/sources/split.hpp"

namespace r2lab::table {
namespace {

bool is_absent(Text cell) { return cell.data() == nullptr; }

}  // namespace

Splicer::Splicer(Text text, const Records& records, std::vector<std::string> fillers)
    : text_(text), records_(records), fillers_(std::move(fillers)) {
  for (size_t i = records.rows.size(); i-- > 0 && full_row_ == nullptr;) {
    const Record& row = records.rows[i];
    if (row.count >= fillers_.size() && std::ranges::none_of(records.of(row), is_absent)) full_row_ = &row;
  }
}

void Splicer::set_row(size_t row, Cells cells, bool completes) {
  const bool is_new = row == records_.rows.size();
  std::vector<Text> merged(cells.size());
  bool is_rewritten = is_new;
  for (size_t column = 0; column < cells.size(); ++column) {
    const Text old = is_new ? Text() : records_.cell(records_.rows[row], column);
    merged[column] = !is_absent(cells[column]) ? cells[column] : (is_absent(old) ? Text(fillers_[column]) : trim(old));
    is_rewritten = is_rewritten || (is_absent(old) && (completes || !is_absent(cells[column])));
  }

  const bool runs_along = !records_.column_lines.empty();
  if (is_rewritten && !runs_along) {
    if (!is_new) return splices_.push_back({span_of(records_.rows[row]), written_row(merged)});
    const Text last = span_of(records_.rows.back());
    Text joiner = ", ";
    if (!records_.is_list) {
      const char* const first_break = line_end(begin_of(text_), end_of(text_));
      joiner = first_break == end_of(text_) ? "\n" : Text(first_break, break_length(first_break, end_of(text_)));
    } else if (const size_t group = group_of(records_.rows.back()); group > 0) {
      const Text gap = between(end_of(records_.groups[group - 1]), begin_of(last));
      if (std::ranges::none_of(gap, is_letter)) joiner = gap;
    }
    return splices_.push_back({between(end_of(last), end_of(last)), std::string(joiner).append(written_row(merged))});
  }
  for (size_t column = 0; column < cells.size(); ++column) {
    const Text old = is_new ? Text() : records_.cell(records_.rows[row], column);
    if (is_absent(cells[column]) && !is_new) continue;
    if (is_absent(old)) {
      extend_line(row, column, merged[column]);
    } else {
      splices_.push_back({trim(old), std::string(cells[column])});
    }
  }
}

std::string Splicer::result() { return spliced(text_, splices_); }

std::string Splicer::spliced(Text text, const std::vector<Splice>& splices) {
  // By place, and then in the order given. A heap sort, since it adds the least code to the module.
  std::vector<std::pair<const char*, size_t>> order(splices.size());
  for (size_t i = 0; i < order.size(); ++i) order[i] = {splices[i].old.data(), i};
  std::ranges::make_heap(order);
  std::ranges::sort_heap(order);
  std::string result;
  const char* copied = begin_of(text);
  for (const auto& [place, i] : order) {
    const Splice& splice = splices[i];
    if (begin_of(splice.old) < copied || end_of(splice.old) > end_of(text)) continue;
    result.append(between(copied, begin_of(splice.old))).append(splice.text);
    copied = end_of(splice.old);
  }
  return result.append(between(copied, end_of(text)));
}

/// Adds a cell past the end of a variable that runs along a line, with empty ones before it where needed.
void Splicer::extend_line(size_t row, size_t column, Text cell) {
  const auto at = [&](size_t i) { return records_.cell(records_.rows[i], column); };
  size_t length = row;
  while (length > 0 && is_absent(at(length - 1))) --length;
  if (length == 0) return;
  const Text last = at(length - 1);
  const Text inner = trim(last);
  std::string gap(1, mark_of(records_.separator));
  if (records_.is_list)
    gap = length > 1 && !is_absent(at(length - 2)) ? between(end_of(at(length - 2)), begin_of(last)) : ", ";
  std::string text;
  for (; length <= row; ++length) {
    text.append(gap)
        .append(between(begin_of(last), begin_of(inner)))
        .append(length == row ? cell : Text(fillers_[column]));
    text.append(between(end_of(inner), end_of(last)));
  }
  splices_.push_back({between(end_of(last), end_of(last)), text});
}

size_t Splicer::group_of(const Record& row) const {
  const char* const at = begin_of(extent_of(records_.of(row)));
  return std::ranges::upper_bound(records_.groups, at, {}, begin_of) - records_.groups.begin() - 1;
}

Text Splicer::span_of(const Record& row) const {
  if (records_.is_list) return records_.groups[group_of(row)];
  const Text extent = extent_of(records_.of(row));
  return between(line_start(text_, begin_of(extent)), line_end(end_of(extent), end_of(text_)));
}

std::string Splicer::written_row(Cells cells) const {
  if (full_row_ == nullptr) {
    std::string text;
    for (const Text cell : cells) text.append(cell).append(1, mark_of(records_.separator));
    text.pop_back();
    return records_.is_list ? "(" + text + ")" : text;
  }
  std::vector<Splice> splices(full_row_->count);
  for (size_t column = 0; column < splices.size(); ++column) {
    splices[column] = {trim(records_.cell(*full_row_, column)),
                       std::string(column < cells.size() ? cells[column] : "")};
  }
  return spliced(span_of(*full_row_), splices);
}

}  // namespace r2lab::table
