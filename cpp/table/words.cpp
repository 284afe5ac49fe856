#include "table/words.hpp"

#include <algorithm>

#include "table/cell.hpp"
#include "table/date.hpp"
#include "table/number.hpp"
#include "table/split.hpp"

namespace r2lab::table {
namespace {

bool are_close(Text left, Text right) { return right.data() - end_of(left) == 1 && *end_of(left) == ' '; }
bool is_text(Text word) { return kind_of(word) == Kind::text; }
bool has_early_colon(Text word) { return word.size() > 2 && (word[1] == ':' || word[2] == ':'); }

bool is_bare_number(Text word) {
  return (is_digit(word[0]) || (word[0] == '-' && is_digit(word.back()))) && !has_early_colon(word);
}

bool is_month(Text word) { return month_of(Scanner{word}.take_letters()) > 0; }

/// How many of the next words belong to a cell.
size_t continuation(Text cell, Cells next) {
  if (next.empty() || !are_close(cell, next[0])) return 0;
  const Text word = next[0];
  if (next.size() > 1 && are_close(word, next[1])) {
    const Text all = spanning(cell, next[1]);
    const bool has_year = next[1].size() >= 4 && is_one_of(Text(next[1].data(), 2), "19|20|");
    if (has_year && (is_month(cell) || is_month(word)) && kind_of(all) == Kind::date) return 2;
    if (!is_bare_number(word) && is_one_of(word, "±|+/-|×|x|") && is_value(all)) return 2;
  }
  if (is_bare_number(word)) return is_one_of(cell, "$|€|£|¥|▲|△|<|>|") ? 1 : 0;
  if (has_early_colon(word)) return kind_of(spanning(cell, word)) == Kind::date ? 1 : 0;
  if (is_digit(cell.back())) {
    return is_one_of(word, "%|€|$|円|°c|am|pm|utc|") && is_value(spanning(cell, word)) ? 1 : 0;
  }
  const bool opens = word[0] == '(' || (word[0] == '[' && !word.starts_with("[,"));
  return opens && !contains(")]", cell.back()) && !is_value(word) ? 1 : 0;
}

/// Joins neighbours that are one space apart: all of them, or only those that are both text.
std::vector<Text> phrases_of(Cells words, bool only_text) {
  std::vector<Text> phrases;
  for (size_t i = 0; i < words.size(); ++i) {
    if (i > 0 && are_close(words[i - 1], words[i]) && (!only_text || (is_text(words[i - 1]) && is_text(words[i])))) {
      phrases.back() = spanning(phrases.back(), words[i]);
    } else {
      phrases.push_back(words[i]);
    }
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
  const char* at = line_start(text, words[0].data());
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
  Aligner(Text text, Records& records, const Sample& sample) : text_(text), records_(records), width_(sample.width) {
    const auto last_of_width = [&] {
      return *std::find_if(sample.rows.rbegin(), sample.rows.rend(), [&](Record r) { return r.count == width_; });
    };
    choose_grouping(sample, last_of_width());
    bool is_padded = false;
    for (const Record& row : sample.rows) {
      const std::vector<Text> cells = grouped(records.of(row));
      if (cells.size() != width_ || row.line < header_line_) continue;
      const std::vector<Place> places = places_of(text, cells);
      if (columns_.empty()) columns_ = places;
      holds_values_.resize(width_);
      is_padded = is_padded || places[0].begin > 0 || phrases_of(cells, false).size() > 1;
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
      Cells words = records_.of(row);
      if (words.size() == width_ && is_digit(words.back().back()) && row.line > header_line_ && row.is_comment == 0) {
        continue;
      }
      const bool is_names = row.line == header_line_ || value_count(words) == 0;
      if (row.is_comment != 0 && !is_names) continue;
      // As in "# x y" and "Data: x y".
      const bool has_lead = without_comment_mark(words[0]).empty() || (is_names && words[0].ends_with(':'));
      if (has_lead && words.size() > width_) words = words.subspan(1);
      const std::vector<Text> cells = is_names ? fit_names(words) : fit_data(words);
      if (cells.size() != width_) continue;
      row.first = static_cast<uint32_t>(records_.cells.size());
      row.count = static_cast<uint32_t>(width_);
      for (const Text cell : cells) records_.cells.push_back(cell);
    }
  }

 private:
  enum class Grouping : uint8_t { words, text_phrases, all_phrases };

  std::vector<Text> grouped(Cells words) const {
    if (words.size() == width_ || grouping_ == Grouping::words) return {words.begin(), words.end()};
    return phrases_of(words, grouping_ == Grouping::text_phrases);
  }

  /// Names of several words make rows differ in length, and so do thousands that are grouped by spaces.
  void choose_grouping(const Sample& sample, const Record& model) {
    Cells names;
    for (const Record& row : records_.rows) {
      if (row.line > sample.rows[sample.rows.size() / 2].line) break;
      const Cells words = records_.of(row);
      if (is_digit(words.back()[0]) || row.count < 2 || row.is_comment != 0) continue;
      if (std::ranges::count_if(words, is_text) * 2 <= row.count || value_count(words.last(1)) > 0) continue;
      if (is_value(words[0]) || value_count(words) >= value_count(records_.of(model))) continue;
      names = words;
      header_line_ = row.line;
    }
    const size_t values = value_count(records_.of(model));
    const size_t phrases = phrases_of(names, false).size();
    const auto count_of = [&](Record row, bool only_text) { return phrases_of(records_.of(row), only_text).size(); };
    const auto all_rows = [&](auto holds) {
      return std::ranges::all_of(sample.rows, [&](Record row) { return row.line <= header_line_ || holds(row); });
    };
    const bool is_regular = all_rows([&](Record row) { return row.count == width_; });
    const bool is_indented =
        !names.empty() && places_of(text_, names)[0].begin >= places_of(text_, records_.of(model))[0].end;
    if (phrases >= 2 && !(is_regular && names.size() == width_) && !(is_indented && names.size() >= values) &&
        all_rows([&](Record row) { return count_of(row, false) == phrases; })) {
      grouping_ = Grouping::all_phrases;
      width_ = phrases;
    } else if (names.size() != width_ || !is_regular) {
      // The fewest phrases in a row that has its full share of values; "Datsun 710" has one too many.
      const size_t words = width_;
      width_ = count_of(model, true);
      for (const Record& row : sample.rows) {
        const size_t count = count_of(row, true);
        if (count + 1 == width_ && is_indented && count == names.size() + 1) width_ = count;
      }
      if (names.size() == words && width_ < words && !is_indented) width_ = words;
      grouping_ = Grouping::text_phrases;
    }
  }

  /// Each word goes to the column that it overlaps most, or is nearest to.
  std::vector<Text> by_place(Cells words) const {
    std::vector<Text> cells(width_);
    const std::vector<Place> places = places_of(text_, words);
    size_t column = 0;
    for (size_t i = 0; i < words.size(); ++i) {
      const auto overlap = [&](size_t c) {
        return std::min(places[i].end, columns_[c].end) - std::max(places[i].begin, columns_[c].begin);
      };
      while (column + 1 < width_ && overlap(column + 1) > overlap(column)) ++column;
      // Two numbers never become one just because they are near each other.
      if (!cells[column].empty() && overlap(column) <= 0 && holds_values_[column] > 0 && is_value(words[i])) return {};
      cells[column] = cells[column].empty() ? words[i] : spanning(cells[column], words[i]);
    }
    return cells;
  }

  std::vector<Text> fit_data(Cells words) const {
    std::vector<Text> cells = grouped(words);
    if (cells.size() == width_ || !is_aligned_) return cells;
    cells = by_place(words);
    for (size_t i = 0; i < cells.size(); ++i) {
      if (holds_values_[i] > 0 && contains(cells[i], ' ') && !is_value(cells[i])) return {};
    }
    return cells;
  }

  std::vector<Text> fit_names(Cells words) const {
    std::vector<Text> phrases = phrases_of(words, false);
    if (phrases.size() == width_) return phrases;
    const bool is_indented = places_of(text_, words)[0].begin >= columns_[0].end;
    const auto value_columns = static_cast<size_t>(std::ranges::count_if(holds_values_, [](int n) { return n > 0; }));
    if (words.size() == width_ && !is_indented) return {words.begin(), words.end()};
    // R and pandas leave the column of row names unnamed.
    for (const Cells names : {words, Cells(phrases)}) {
      if (!is_indented || names.size() + 1 != width_) continue;
      std::vector<Text> cells(1);
      for (const Text name : names) cells.push_back(name);
      return cells;
    }
    // A title has neither gaps nor an indent.
    if (is_aligned_ && (is_indented || phrases.size() > 1)) return by_place(words);
    if (words.size() != value_columns || words.size() < 2) return {};
    std::vector<Text> cells(width_);
    for (size_t i = 0, next = 0; i < width_; ++i) cells[i] = holds_values_[i] > 0 ? words[next++] : Text();
    return cells;
  }

  Text text_;
  Records& records_;
  size_t width_;
  Grouping grouping_ = Grouping::words;
  uint32_t header_line_ = 0;
  std::vector<Place> columns_;
  std::vector<int> holds_values_;  ///< Values less texts, in the sample.
  bool is_aligned_ = false;
};

}  // namespace

void join_words(Records& records) {
  for (Record& row : records.rows) {
    const Cells words = records.of(row);
    if (std::ranges::all_of(words, is_bare_number)) continue;
    uint32_t count = 0;
    for (size_t i = 0; i < words.size();) {
      Text cell = words[i++];
      // No cell has more parts than a date with its time and zone.
      for (int joins = 0; joins < 4; ++joins) {
        const size_t more = continuation(cell, words.subspan(i));
        if (more == 0) break;
        cell = spanning(cell, words[(i += more) - 1]);
      }
      records.cells[row.first + count++] = cell;
    }
    row.count = count;
  }
}

void align_words(Text text, Records& records) {
  const Sample sample = sample_of(records);
  if (sample.width > 0 && sample.width <= kMaxColumns) Aligner(text, records, sample).run();
}

}  // namespace r2lab::table
