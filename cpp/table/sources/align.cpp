#include "table/sources/align.hpp"

#include <algorithm>
#include <utility>

#include "table/sources/split.hpp"
#include "table/sources/words.hpp"
#include "table/values/cell.hpp"

namespace r2lab::table {
namespace {

bool is_text(Text word) { return kind_of(word) == Kind::text; }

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
  Aligner(Text text, Records& records, const Sample& sample) : text_(text), records_(records), width_(sample.width) {
    const auto last_of_width = [&] {
      return *std::find_if(sample.rows.rbegin(), sample.rows.rend(), [&](Record r) { return r.count == width_; });
    };
    const Record model = last_of_width();
    const size_t values = value_count(records.of(model));
    choose_grouping(sample, model);
    bool is_padded = false;
    for (const Record& row : sample.rows) {
      const std::vector<Text> cells = grouped(records.of(row));
      if (cells.size() != width_ || row.line < header_line_ || value_count(cells) * 2 < values) continue;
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
      const bool is_usual = words.size() == width_ && (indent_ == 0 || is_digit(words[0][0]));
      if (is_usual && is_digit(words.back().back()) && row.line > header_line_ && row.is_comment == 0) {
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

  /// A row's words as cells, as far as its own spacing and the header's indent tell.
  std::vector<Text> grouped(Cells words) const {
    if (grouping_ == Grouping::all_phrases) return phrases_of(words, false);
    std::vector<Text> cells(words.begin(), words.end());
    if (indent_ > 0 && is_text(words[0])) {
      // What stands left of the first name is the row's label, such as "Datsun 710".
      const std::vector<Place> places = places_of(text_, words);
      size_t last = 0;
      const auto is_spare = [&](size_t i) { return words.size() - i >= width_ || !is_value(words[i]); };
      while (last + 1 < words.size() && places[last + 1].end <= indent_ && is_spare(last + 1)) ++last;
      cells.assign(words.begin() + static_cast<ptrdiff_t>(last), words.end());
      cells[0] = spanning(words[0], words[last]);
    }
    return grouping_ == Grouping::text_phrases && cells.size() != width_ ? phrases_of(cells, true) : cells;
  }

  /// The last line of words above the middle of the data that has fewer values than a row of data.
  Cells find_names(const Sample& sample, const Record& model) {
    const size_t values = value_count(records_.of(model));
    Cells names;
    for (const Record& row : records_.rows) {
      if (row.line >= sample.rows[sample.rows.size() / 2].line) break;
      const Cells words = records_.of(row);
      if (is_digit(words.back()[0]) || row.is_comment != 0 || is_value(words[0]) || !is_text(words.back())) continue;
      // Units, types and the name of pandas' index come under the names.
      if (value_count(words) >= values ||
          (row.line == header_line_ + 1 && row.count <= names.size() && is_indented(names)))
        continue;
      names = words;
      header_line_ = row.line;
    }
    return names;
  }

  bool is_indented(Cells names) const {
    return !names.empty() && places_of(text_, names.first(1))[0].begin >= first_end_;
  }

  /// Names of several words make rows differ in length, and so do thousands that are grouped by spaces.
  void choose_grouping(const Sample& sample, const Record& model) {
    first_end_ = places_of(text_, records_.of(model))[0].end;
    const Cells names = find_names(sample, model);
    const size_t words = std::exchange(width_, 0);
    const auto is_regular = [&](size_t count) {
      return std::ranges::all_of(sample.rows, [&](Record row) {
        return row.line <= header_line_ || grouped(records_.of(row)).size() == count;
      });
    };
    if (is_indented(names)) indent_ = places_of(text_, names)[0].begin;
    size_t width = grouped(records_.of(model)).size();
    const size_t named = names.size() + (indent_ > 0 ? 1 : 0);
    const size_t phrases = phrases_of(names, false).size();
    grouping_ = Grouping::all_phrases;
    if (named == width || phrases < 2 || indent_ > 0 || !is_regular(phrases)) grouping_ = Grouping::text_phrases;
    if (named != width) width = grouped(records_.of(model)).size();
    width_ = std::min(width, words);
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
  int first_end_ = 0;  ///< Where the first word of a usual row ends.
  int indent_ = 0;     ///< Of the names, when they leave a column of row labels unnamed.
  std::vector<Place> columns_;
  std::vector<int> holds_values_;  ///< Values less texts, in the sample.
  bool is_aligned_ = false;
};

}  // namespace

void align_words(Text text, Records& records) {
  const Sample sample = sample_of(records);
  if (sample.width > 0 && sample.width <= kMaxColumns) Aligner(text, records, sample).run();
}

}  // namespace r2lab::table
