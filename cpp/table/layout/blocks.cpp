#include "table/layout/blocks.hpp"

#include <algorithm>

#include "table/columns/totals.hpp"
#include "table/layout/header.hpp"

namespace r2lab::table {
namespace {

constexpr WordList kFooterKeys = "slope|intercept|r2|r^2|r²|points|npoints|rows|checksum|crc|elapsed|傾き|切片|";

bool repeats_header(Line line, Line first) {
  return std::ranges::any_of(
      std::array{first, first.above(), first.above().above(), first.above().above().above()},
      [&](Line above) { return (above.index != first.index || numbers_its_columns(first)) && repeats(line, above); });
}

/// A print that is too wide goes on below, with more names, indented, over the same row labels.
bool continues_print(Line line, Line first) {
  return line.has_words() && value_count(line.cells()) == 0 && line.filled() > 0 &&
         begin_of(extent_of(line.cells()))[-1] == ' ' && line.below().cell(0) == first.cell(0);
}

/// Names such as "p,q" or ",1,2,3", set off from the rows above, or under rows that were only a few odd lines.
bool starts_another_table(Line line, const Block& block) {
  const Line first{line.table, block.begin};
  const Line above = line.above();
  const bool is_set_off = line.follows_gap() || above.is(Look::comment) || above.filled() == 1;
  if (!line.is(Look::words) && !continues_print(line, first)) {
    return is_set_off && !line.is(Look::comment) && numbers_its_columns(line) &&
           (line.below().first() == "A" || line.misfits() > 0 || line.count() != line.table->width) &&
           !repeats_header(line, first);
  }
  if (repeats_header(line, first)) return false;
  if (continues_print(line, first)) return true;
  const bool is_names =
      line.filled() >= 2 && line.cell(line.count() - 1) != line.cell(line.count() - 2);  // Not err,err
  const bool follows_few = block.data_rows <= 3 && line.misfits() >= 2 && !first.above().is(Look::words);
  const bool follows_keys = line.table->value_columns == 1 && above.cell(0).ends_with(':');  // Gain:,5
  return is_names && (is_set_off || line.first().empty() || follows_few || follows_keys);
}

/// "Unknown soil", "Sample B" or "試料1", but not "Samples" or "Sample size".
bool names_a_sample(Text cell) {
  const Folded folded(cell);
  Scanner scanner{folded.text()};
  if (!scanner.take_one_of("unknown|未知|").empty()) return true;
  return !scanner.take_one_of("sample |試料|検体|").empty() && scanner.rest.size() <= 2;
}

/// "Source: lab 4", "Checksum,812" or "(3 rows)".
bool is_footer(Line line) {
  const Lines& table = *line.table;
  const Text first = line.first();
  const bool is_remark = contains(first, ": ") || first.ends_with(':') || contains(first, "：");
  const bool has_labels = !table.holds_values(table.first_column);
  const bool stands_apart = line.follows_gap() || is_remark || line.count() != table.width;
  if (line.is(Look::data)) return has_labels && is_remark && line.follows_gap();
  if (line.is(Look::words)) return stands_apart || !has_labels;
  if (line.is(Look::gaps)) {
    const bool is_lone_label = is_remark || line.count() < table.width || (line.follows_gap() && line.filled() == 1);
    return line.count() <= table.first_column || (has_labels && is_lone_label);
  }
  if (!line.is(Look::flawed) || summary_of(first) != Summary::none) return line.is(Look::comment);
  if (!line.starts_with_text()) return is_remark && !is_value(first);
  if (line.count() == table.width && line.misfits() == 1 && names_a_sample(first)) return false;
  const bool is_slip = is_digit(Scanner{first}.peek());  // 4x
  return !is_slip && (stands_apart || line.misfits() > 1 || is_one_of(first, kFooterKeys));
}

/// The title above the last lines, such as "Results", where none of them has the table's width.
std::optional<size_t> title_of_other_width(Line last) {
  Line line = last;
  while (line.is(Look::flawed) && line.count() != line.table->width && !line.follows_gap()) line = line.above();
  const bool is_title = line.filled() == 1 && value_count(line.cells()) == 0;
  const bool is_rows = line.is(Look::flawed) && line.count() > line.table->width;
  return line.index < last.index && line.follows_gap() && (is_title || is_rows) ? std::optional(line.index)
                                                                                : std::nullopt;
}

}  // namespace

bool repeats(Line line, Line header) {
  // A file that is joined to another brings its own byte-order mark.
  return std::ranges::equal(line.cells(), header.cells(), [](Text cell, Text name) {
    return cell == name || (cell.starts_with(kByteOrderMark) && cell.substr(kByteOrderMark.size()) == name);
  });
}

bool is_block_title(Line line, const Block& block) {
  const bool is_title = line.is(Look::comment) || (line.filled() == 1 && kind_of(line.first()) == Kind::text);
  return is_title && !line.table->is_one_column &&
         (line.follows_gap() ||
          (!line.below().is(Look::none) && repeats_header(line.below(), {line.table, block.begin})));
}

Block longest_block(const Lines& table, size_t from, bool joins) {
  Block best{from, table.looks.size()};
  Block block;
  for (auto at = std::ranges::lower_bound(table.notable, from); at != table.notable.end(); ++at) {
    const Line line{&table, *at};
    if (block.data_rows > 0 &&
        (line.is(Look::none) || starts_another_table(line, block) || (!joins && is_block_title(line, block)))) {
      if (block.data_rows > best.data_rows) best = {block.begin, line.index, block.data_rows};
      block = {};
    }
    if (!line.is(Look::data)) continue;
    if (block.data_rows == 0) block.begin = line.index;
    block.data_rows += at[1] - at[0];
  }
  // No row is flawless. In a table of words alone, the first record is the header.
  const auto flawed = std::find(table.looks.begin() + static_cast<ptrdiff_t>(from), table.looks.end(), Look::flawed);
  if (best.data_rows == 0 && flawed != table.looks.end()) best.begin = flawed - table.looks.begin();
  return best;
}

size_t without_footer(const Lines& table, size_t begin, size_t end) {
  for (Line line{&table, end - 1}; table.value_columns > 0 && line.index + 1 > begin; line = line.above()) {
    const bool is_last = line.index + 1 == end;
    if (const size_t title = is_last ? title_of_other_width(line).value_or(begin) : begin; title > begin) {
      end = line.index = title;
    } else if (is_footer(line)) {
      if (is_last || !line.is(Look::comment)) end = line.index;
    } else if (!table.holds_values(table.first_column) || kind_of(line.first()) != Kind::text) {
      break;  // "offset,1.75" belongs to a footer that starts above it. Straight under the data it is a row.
    }
  }
  return end;
}

}  // namespace r2lab::table
