#include <algorithm>

#include "table/layout/layout.hpp"
#include "table/sources/split.hpp"
#include "table/sources/words.hpp"
#include "table/values/cell.hpp"

namespace r2lab::table {
namespace {

using Words = std::vector<Text>;

bool is_text(Text word) { return kind_of(word) == Kind::text; }
bool are_text(Text left, Text right) { return is_text(left) && is_text(right); }
/// "La Paz", and under a header "3 Mar" too.
bool are_text_or_day(Text left, Text right) { return are_text(left, right) || is_day_and_month(left, right); }

/// Joins neighbours that are one space apart: all of them, or those that `belong` together.
Words phrases_of(Cells words, bool (*belong)(Text, Text) = nullptr) {
  Words phrases;
  for (size_t i = 0; i < words.size(); ++i) {
    const bool joins =
        i > 0 && are_close(words[i - 1], words[i]) && (belong == nullptr || belong(phrases.back(), words[i]));
    if (!joins) phrases.push_back(words[i]);
    phrases.back() = spanning(phrases.back(), words[i]);
  }
  return phrases;
}

/// Where a word stands in its line, in characters.
struct Place {
  int begin = 0;
  int end = 0;
};

std::vector<Place> places_of(Text text, Cells words) {
  std::vector<Place> places(words.size());
  const char* at = line_start(text, begin_of(words[0]));
  int position = 0;
  const auto move_to = [&](const char* target) {
    for (; at < target; ++at) position += (*at & 0xC0) == 0x80 ? 0 : 1;
    return position;
  };
  for (size_t i = 0; i < words.size(); ++i) places[i] = {move_to(begin_of(words[i])), move_to(end_of(words[i]))};
  return places;
}

class Aligner {
 public:
  Aligner(Text text, Records& records, const TypicalRows& typical) : text_(text), records_(records) {
    const Cells model = records.of(*std::find_if(typical.rows.rbegin(), typical.rows.rend(),
                                                 [&](Record row) { return row.count == typical.width; }));
    choose_grouping(typical, model);
    bool is_padded = false;
    holds_values_.resize(width_);
    for (const Record& row : typical.rows) {
      const Words cells = grouped(records.of(row));
      if (cells.size() != width_ || row.line < header_line_ || value_count(cells) * 2 < value_count(model)) continue;
      const std::vector<Place> places = places_of(text, cells);
      if (columns_.empty()) columns_ = places;
      if (first_cell_.empty()) first_cell_ = cells[0];
      is_padded = is_padded || places[0].begin > 0 || phrases_of(cells).size() > 1;
      for (size_t i = 0; i < width_; ++i) {
        columns_[i] = {std::min(columns_[i].begin, places[i].begin), std::max(columns_[i].end, places[i].end)};
        holds_values_[i] += is_value(cells[i]) ? 1 : (is_text(cells[i]) ? -1 : 0);
      }
    }
    const auto overlap = [](Place left, Place right) { return left.end > right.begin; };
    is_aligned_ = is_padded && std::ranges::adjacent_find(columns_, overlap) == columns_.end();
  }

  void run() {
    for (Record& row : records_.rows) {
      if (columns_.empty() || records_.is_overfull()) return;
      const Cells words = records_.of(row);
      const bool is_usual =
          words.size() == width_ && (indent_ == 0 || is_digit(words[0][0])) && is_digit(words.back().back());
      if (is_usual && row.line > header_line_ && row.is_comment == 0) continue;
      const bool is_names = row.line == header_line_ || value_count(words) == 0;
      const Words cells = is_names ? fit_header(words) : (row.is_comment != 0 ? Words() : fit_data(words));
      if (cells.size() != width_) continue;
      row.first = static_cast<uint32_t>(records_.cells.size());
      row.count = static_cast<uint32_t>(width_);
      records_.cells.insert(records_.cells.end(), cells.begin(), cells.end());
    }
  }

 private:
  int start_of(Cells words) const { return places_of(text_, words.first(1))[0].begin; }

  /// A row's words as cells, as far as its own spacing and the header's indent tell.
  Words grouped(Cells words) const {
    if (belong_ == nullptr) return phrases_of(words);
    Words cells(words.begin(), words.end());
    if (indent_ > 0 && is_text(words[0])) {
      // What stands left of the first name is the row's label, such as "Datsun 710".
      const std::vector<Place> places = places_of(text_, words);
      size_t last = 0;
      const auto is_spare = [&](size_t i) { return words.size() - i >= width_ || !is_value(words[i]); };
      while (last + 1 < words.size() && places[last + 1].end <= indent_ && is_spare(last + 1)) ++last;
      cells.erase(cells.begin(), cells.begin() + static_cast<ptrdiff_t>(last));
      cells[0] = spanning(words[0], words[last]);
    }
    return cells.size() != width_ ? phrases_of(cells, belong_) : cells;
  }

  /// Labels of several words make rows differ in length, and so do thousands that are grouped by spaces.
  void choose_grouping(const TypicalRows& typical, Cells model) {
    const auto is_indented = [&](Cells words) {
      return !words.empty() && start_of(words) >= places_of(text_, model)[0].end;
    };
    Cells names;  // The last line of words above the middle of the data, but for units or types under indented names.
    for (const Record& row : records_.rows) {
      if (row.line >= typical.rows[typical.rows.size() / 2].line) break;
      const Cells words = records_.of(row);
      const bool is_words =
          row.is_comment == 0 && !is_value(words[0]) && !is_digit(words.back()[0]) && is_text(words.back());
      const bool is_subheader = row.line == header_line_ + 1 && row.count <= names.size() && is_indented(names);
      if (!is_words || is_subheader || value_count(words) >= value_count(model)) continue;
      names = words;
      header_line_ = row.line;
    }
    if (is_indented(names)) indent_ = start_of(names);
    const size_t named = names.size() + (indent_ > 0 ? 1 : 0);
    const size_t phrases = phrases_of(names).size();
    const bool all_agree = phrases >= 2 && indent_ == 0 && std::ranges::all_of(typical.rows, [&](Record row) {
                             return row.line <= header_line_ || phrases_of(records_.of(row)).size() == phrases;
                           });
    belong_ = [](Text, Text) { return false; };
    const bool words_fit = named == grouped(model).size();
    if (!words_fit) belong_ = all_agree ? nullptr : (named > 1 && named < model.size() ? are_text_or_day : are_text);
    width_ = grouped(model).size();
    if (words_fit) belong_ = are_text;
  }

  /// Each word goes to the column that it overlaps most, or is nearest to.
  Words by_place(Cells words) const {
    Words cells(width_);
    const std::vector<Place> places = places_of(text_, words);
    for (size_t i = 0, column = 0; i < words.size(); ++i) {
      const auto overlap = [&](size_t c) {
        return std::min(places[i].end, columns_[c].end) - std::max(places[i].begin, columns_[c].begin);
      };
      while (column + 1 < width_ && overlap(column + 1) > overlap(column)) ++column;
      const bool is_apart = !cells[column].empty() && overlap(column) <= 0 && holds_values_[column] > 0;
      if (is_apart && is_value(words[i])) return {};  // Two numbers never become one just because they are near.
      const bool is_remark =
          is_apart && column + 1 == width_ && is_value(cells[column]) && !are_close(cells[column], words[i]);
      if (is_remark) break;  // 158.1   Provisional
      cells[column] = cells[column].empty() ? words[i] : spanning(cells[column], words[i]);
    }
    return cells;
  }

  Words fit_data(Cells words) const {
    if (words.size() > width_ && without_comment_mark(words[0]).empty()) words = words.subspan(1);
    Words cells = grouped(words);
    if (cells.size() == width_ || !is_aligned_) return cells;
    cells = by_place(words);
    for (size_t i = 0; i < cells.size(); ++i) {
      if (holds_values_[i] > 0 && contains(cells[i], ' ') && !is_value(cells[i])) return {};
    }
    return cells;
  }

  /// The lead of "# x y" or "Data: x y" is no name, unless "#" heads row numbers.
  Words fit_header(Cells words) const {
    const bool is_marked = without_comment_mark(words[0]).empty();
    if (words.size() > width_ && (is_marked || words[0].ends_with(':'))) return fit_names(words.subspan(1));
    const bool heads_numbers = words[0] == "#" && first_cell_ == "1" && words.size() == width_;
    if (!is_marked || heads_numbers) return fit_names(words);
    Words names(words.begin() + 1, words.end());
    if (is_aligned_ && phrases_of(names).size() > 1) return by_place(names);
    if (names.size() > 1) names.emplace_back();
    return names;
  }

  Words fit_names(Cells words) const {
    Words phrases = phrases_of(words);
    const bool is_indented = start_of(words) >= columns_[0].end;
    if (phrases.size() == width_) return phrases;
    if (is_indented && words.size() + 1 == width_) phrases.assign(words.begin(), words.end());
    if (is_indented && phrases.size() + 1 == width_) {
      phrases.emplace(phrases.begin());  // R and pandas leave the column of row names unnamed.
      return phrases;
    }
    if (words.size() == width_ && !is_indented) return {words.begin(), words.end()};
    if (is_aligned_ && (is_indented || phrases.size() > 1)) return by_place(words);  // A title has no gap or indent.
    const size_t value_columns = std::ranges::count_if(holds_values_, [](int values) { return values > 0; });
    if (words.size() != value_columns || words.size() < 2) return {};
    Words cells(width_);
    for (size_t i = 0, next = 0; i < width_; ++i) cells[i] = holds_values_[i] > 0 ? words[next++] : Text();
    return cells;
  }

  Text text_;
  Records& records_;
  size_t width_ = 0;
  bool (*belong_)(Text, Text) = nullptr;  ///< Which words of a row make one cell.
  uint32_t header_line_ = 0;
  int indent_ = 0;  ///< Of the names, when they leave a column of row labels unnamed.
  Text first_cell_;
  std::vector<Place> columns_;
  std::vector<int> holds_values_;  ///< Values less texts, in the typical rows.
  bool is_aligned_ = false;
};

}  // namespace

void align_words(Text text, Records& records) {
  const TypicalRows typical = typical_rows(records);
  if (typical.width > 0 && typical.width <= kMaxColumns) Aligner(text, records, typical).run();
}

}  // namespace r2lab::table
