#include "table/layout/header.hpp"

#include <algorithm>
#include <cmath>

#include "table/layout/subheader.hpp"
#include "table/sources/console.hpp"
#include "table/sources/split.hpp"
#include "table/values/number.hpp"

namespace r2lab::table {
namespace {

constexpr size_t kMostHeaderRows = 6;

size_t distinct_count(Cells cells) {
  size_t count = 0;
  for (size_t i = 0; i < cells.size(); ++i)
    count += !is_blank(cells[i]) && (i == 0 || cells[i] != cells[i - 1]) ? 1 : 0;
  return count;
}

/// The step between the numbers in a record's value columns, or NaN when it is not the same throughout.
struct Progression {
  double first = kNaN;
  double step = kNaN;
};

Progression progression_of(const Records& records, const Shape& shape, const Record& row, size_t from) {
  Progression result;
  double previous = kNaN;
  size_t count = 0;
  for (size_t column = from; column < shape.width(); ++column) {
    if (!shape.holds_values(column)) continue;
    const double value = read_plain(unwrap(records.cell(row, column)));
    if (++count == 1) result.first = value;
    if (count == 2) result.step = value - previous;
    if (count > 2 && value - previous != result.step) result.step = kNaN;
    previous = value;
  }
  return result;
}

class Finder {
 public:
  Finder(const Records& records, const Shape& shape) : records_(records), shape_(shape) {}

  Header find(size_t first_data, Notes& notes) const {
    // Rows with unreadable or missing cells may come before the first good one.
    size_t top = first_data;
    const auto is_title = [&](size_t i) {
      return role(i) == Role::partial && is_gap_above(i + 1) && shape_.starts_with_text(records_.rows[i]);
    };
    while (top > 0 && role(top - 1) != Role::names && !is_title(top - 1)) --top;
    if (const std::optional<size_t> principal = principal_above(top)) return around(*principal);

    top = first_data;
    while (top > 0 && is_headless_data(top - 1)) --top;
    if (top < records_.rows.size() && first_cell(top).empty() && only_looks_like_data(top)) return around(top);
    if (top > 0 && role(top - 1) == Role::partial && can_name(top - 1)) return around(top - 1);
    for (size_t i = top; i > 0 && top - i < 2 && role(i - 1) == Role::comment; --i) {
      const Cells words = cells(i - 1);
      const bool is_sentence = std::ranges::any_of(words, [](Text word) { return word.ends_with(':'); });
      if (words.size() == shape_.width() && value_count(words) == 0 && !is_sentence && !is_prompt(extent_of(words)) &&
          !without_comment_mark(words.back()).empty()) {
        return {i - 1, top, i - 1};
      }
    }
    return top == first_data && has_numbers_for_names(top, notes) ? around(top) : Header{top, top, std::nullopt};
  }

  Header around(size_t principal) const {
    Header header{principal, principal + 1, principal};
    const size_t count = records_.rows.size();
    while (header.end < count && header.end - principal < kMostHeaderRows && adds_below(header.end, principal)) {
      ++header.end;
    }
    while (header.begin > 0 && principal - header.begin < 2 && adds_above(header.begin - 1)) --header.begin;
    return header;
  }

 private:
  Cells cells(size_t i) const { return records_.of(records_.rows[i]); }
  Role role(size_t i) const { return shape_.role_of(records_.rows[i]); }
  Text first_cell(size_t i) const { return unwrap(records_.cell(records_.rows[i], shape_.first_column())); }
  bool is_gap_above(size_t i) const { return records_.rows[i].line > records_.rows[i - 1].line + 1; }

  bool is_headless_data(size_t i) const {
    const Record& row = records_.rows[i];
    if (role(i) == Role::gaps)
      return row.count == shape_.width() && (shape_.width() == 1 || filled_count(cells(i)) > 1);
    return role(i) == Role::partial && !shape_.starts_with_text(row) && row.count >= shape_.width() &&
           shape_.misfits(row) * 2 <= shape_.value_columns();
  }

  /// A title fills only the first cell, and a sentence has more words than the table has columns.
  bool can_name(size_t i) const {
    const size_t used = used_count(cells(i));
    if (trim(cells(i)[used - 1]) == "=") return false;
    const bool is_started = i + 2 >= records_.rows.size();
    if (records_.separator == Separator::space && used > shape_.width() && !is_started) return false;
    return filled_count(cells(i)) >= 2 || used > shape_.first_column() + 1 || shape_.is_single_column();
  }

  /// Of the run of text records that ends at `end`, the one that tells the most columns apart.
  std::optional<size_t> principal_above(size_t end) const {
    std::optional<size_t> principal;
    size_t most = 0;
    bool has_names = false;
    for (size_t step = 1; step <= std::min(end, kMostHeaderRows) && role(end - step) == Role::names; ++step) {
      const size_t i = end - step;
      const bool only_adds = is_units(cells(i)) || is_types(cells(i));
      const bool is_too_wide = principal && used_count(cells(i)) > std::max(shape_.width(), cells(*principal).size());
      // Names such as "m" and "s" are units only under a row that names as many columns.
      const size_t named = distinct_count(cells(i).subspan(std::min(shape_.first_value_column(), cells(i).size())));
      const size_t merit = 2 * named + (only_adds ? 1 : 2);
      const bool is_title = has_names && may_be_title(i);
      if (can_name(i) && merit > most && !is_too_wide && !is_title) {
        most = merit;
        principal = i;
        has_names = !only_adds;
      }
      if (i > 0 && is_gap_above(i) && !only_adds) break;
    }
    return principal;
  }

  /// Whether a record has a year in each column of values but the first of all.
  bool holds_years(size_t i) const {
    size_t years = 0;
    for (size_t column = shape_.first_column() + 1; column < shape_.width(); ++column) {
      if (!shape_.holds_values(column)) continue;
      const double value = read_plain(unwrap(records_.cell(records_.rows[i], column)));
      if (value < 1800 || value > 2100 || value != std::floor(value)) return false;
      ++years;
    }
    return years > (shape_.holds_values(shape_.first_column()) ? 1 : 0);
  }

  /// Column numbers, or years or scales beside an empty corner or under repeated names, over rows that are none of
  /// these.
  bool only_looks_like_data(size_t i) const {
    if (i + 1 >= records_.rows.size() || role(i) == Role::comment) return false;
    const bool is_over_brackets = mostly(cells(i + 1), is_bracketed);
    if (is_numbering(cells(i))) return !is_over_brackets;
    if (is_value(first_cell(i)) || first_cell(i + 1).empty()) return false;
    const bool has_corner = first_cell(i).empty();
    if (mostly(cells(i), is_scale)) return has_corner || !mostly(cells(i), is_bracketed);
    const bool is_under_groups = i > 0 && distinct_count(cells(i - 1)) < filled_count(cells(i - 1));
    if ((!has_corner && !is_under_groups) || !holds_years(i)) return false;
    const size_t below = std::min<size_t>(records_.rows.size() - i - 1, 5);
    size_t alike = 0;
    for (size_t next = i + 1; next <= i + below; ++next) alike += holds_years(next) ? 1 : 0;
    return alike * 2 < below;
  }

  /// Where spaces separate, a title has single ones between its words, however many there are.
  bool may_be_title(size_t i) const {
    return records_.separator == Separator::space && !contains(extent_of(cells(i)), "  ");
  }

  bool adds_below(size_t i, size_t principal) const {
    if (role(i) == Role::names || only_looks_like_data(i)) return true;
    // Dashes under the names say that the values have no units.
    if (role(i) == Role::gaps && i == principal + 1 && is_units(cells(i)) && shape_.width() > 1) return true;
    // pandas puts the name of its index on a line of its own.
    return role(i) == Role::gaps && first_cell(principal).empty() && used_count(cells(i)) == 1;
  }

  /// A row of groups spans the table, which a title or an instrument's setting does not.
  bool adds_above(size_t i) const {
    if (is_gap_above(i + 1) || role(i) == Role::comment || cells(i).size() != cells(i + 1).size()) return false;
    if (may_be_title(i) && !is_units(cells(i + 1))) return false;
    if (first_cell(i).empty()) return true;
    const size_t used = used_count(cells(i)) - shape_.first_column();
    if (role(i) != Role::names || first_cell(i).ends_with(':') || used < 2) return false;
    const bool is_alone = i == 0 || is_gap_above(i) || filled_count(cells(i - 1)) < 2;
    return used > 2 || (is_alone && used_count(cells(i + 1)) - shape_.first_column() == 2);
  }

  /// Years, or the 0, 1, 2 that pandas gives to unnamed columns, over rows that look otherwise.
  bool has_numbers_for_names(size_t i, Notes& notes) const {
    const size_t count = records_.rows.size();
    const bool has_corner = !is_value(records_.cell(records_.rows[i], 0)) && shape_.first_column() == 0;
    if (i + 1 == count || (!has_corner && shape_.value_columns() < 3)) return false;
    const auto progression = [&](size_t row) {
      return progression_of(records_, shape_, records_.rows[row], has_corner ? 1 : 0);
    };
    const auto [first, step] = progression(i);
    bool is_unique = true;
    for (size_t next = i + 1; next < std::min(i + 6, count); ++next) {
      const Progression other = progression(next);
      const bool is_alike = std::isnan(step) ? other.first > 1000 && other.first < 4000 : other.step == step;
      is_unique = is_unique && !is_alike;
    }
    const bool is_single = shape_.value_columns() == 1;
    const bool is_years = first >= 1800 && first <= 2100 && first == std::floor(first) &&
                          (is_single || (step != 0 && std::abs(step) <= 10 && step == std::floor(step)));
    if (first_cell(i).empty() && !first_cell(i + 1).empty() && step == 1 && (first == 0 || is_years)) return true;
    const bool is_axis = has_corner && step > 0 && shape_.value_columns() >= 3;
    if (!is_unique || (!is_years && !is_axis)) return false;
    if (!is_years || shape_.value_columns() < 3) {
      const size_t line = records_.rows[i].line;
      notes.add("ambiguous_header")
          .with("line", line)
          .with("taken", is_years ? line : 0)
          .with("other", is_years ? 0 : line);
    }
    return is_years;
  }

  const Records& records_;
  const Shape& shape_;
};

/// One line of words, without Markdown's emphasis.
std::string tidy(Text cell) {
  Text text = trim(cell);
  if (text.size() > 4 && text.starts_with("**") && text.ends_with("**"))
    text = between(begin_of(text) + 2, end_of(text) - 2);
  const std::string label = label_of(text);
  std::string name;
  for (Scanner scanner{label}; !scanner.done();) name += scanner.take_any(" \t\r\n").empty() ? scanner.advance(1) : " ";
  return name;
}

}  // namespace

Header find_header(const Records& records, const Shape& shape, size_t first_data, Notes& notes) {
  return Finder(records, shape).find(first_data, notes);
}

Header header_at(const Records& records, const Shape& shape, size_t principal) {
  return Finder(records, shape).around(principal);
}

std::vector<std::string> names_of(const Records& records, const Header& header, size_t width) {
  std::vector<std::string> names(width);
  if (!header.principal) return names;
  const size_t principal = *header.principal;
  for (size_t i = header.begin; i < header.end; ++i) {
    const Record& row = records.rows[i];
    const Cells cells = records.of(row);
    const bool is_above = i < principal;
    const bool is_below = i > principal;
    // One group over every column tells none apart.
    const bool is_one_group = is_above && distinct_count(cells) == 1 && filled_count(cells) + 1 >= width && width > 2;
    if (is_one_group || (is_below && (row.is_comment != 0 || is_types(cells) || is_numbering(cells)))) continue;
    const bool are_units = is_below && is_units(cells);
    if (is_below && !are_units && used_count(cells) == 1 && !names[0].empty() && width > 1) continue;
    Text cell;
    for (size_t column = 0; column < width; ++column) {
      // A merged cell is saved in its first column alone.
      const Text own = records.cell(row, column);
      if (!is_above || !is_blank(own) || is_blank(records.cell(records.rows[principal], column))) cell = own;
      const bool is_marked = row.is_comment != 0 && column == 0 && !without_comment_mark(cell).empty();
      const std::string part = tidy(is_marked ? without_comment_mark(cell) : cell);
      std::string& name = names[column];
      if (part.empty() || part == name || (are_units && part == "-")) continue;
      const bool needs_brackets = are_units && !name.empty() && !is_bracketed(Folded(part).text());
      name.append(name.empty() ? "" : " ")
          .append(needs_brackets ? "(" : "")
          .append(part)
          .append(needs_brackets ? ")" : "");
    }
  }
  return names;
}

}  // namespace r2lab::table
