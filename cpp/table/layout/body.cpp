#include "table/layout/body.hpp"

#include <algorithm>

#include "table/columns/totals.hpp"
#include "table/layout/header.hpp"
#include "table/sources/split.hpp"

namespace r2lab::table {
namespace {

constexpr Text kFooterKeys = "slope|intercept|r2|r^2|r²|points|npoints|rows|checksum|crc|elapsed|傾き|切片|";

/// A run of records from one that is clearly data up to the next table's header.
struct Block {
  size_t begin = 0;
  size_t end = 0;
  size_t data_rows = 0;
  bool has_header = false;
};

bool is_ellipsis(Cells cells) {
  return filled_count(cells) >= 1 &&
         std::ranges::all_of(cells, [](Text cell) { return is_blank(cell) || is_one_of(trim(cell), "...|..|…|⋮|·|"); });
}

class BodyFinder {
 public:
  BodyFinder(Records& records, size_t from) : records_(records), rows_(records.rows), shape_(records, from) {}

  const Shape& shape() const { return shape_; }

  Block largest_block(size_t from) const {
    Block best{from, rows_.size()};
    Block block;
    for (size_t i = from; i <= rows_.size(); ++i) {
      if (i < rows_.size() && role(i) == Role::data) {
        if (block.data_rows == 0) block = {i, i, 0, i > 0 && role(i - 1) == Role::names};
        const size_t last = shape_.end_of_run(i + 1) - 1;
        block.data_rows += last + 1 - i;
        i = last;
      } else if (block.data_rows > 0 && (i == rows_.size() || starts_another_table(i, block))) {
        block.end = i;
        if (block.data_rows > best.data_rows) best = block;
        block = {};
      }
    }
    if (best.data_rows > 0) return best;
    // No row is flawless. In a table of words alone, the first record is the header.
    while (best.begin < best.end && role(best.begin) != Role::partial) ++best.begin;
    if (best.begin == best.end) best.begin = from;
    return best;
  }

  /// Lines of a name and a value belong to a footer that starts above them. Straight under the data they are rows.
  size_t without_footer(size_t begin, size_t end) const {
    for (size_t i = end; shape_.value_columns() > 0 && i-- > begin;) {
      if (is_footer(i)) {
        if (i + 1 == end || role(i) != Role::comment) end = i;
      } else if (!shape_.holds_values(shape_.first_column()) ||
                 kind_of(records_.cell(rows_[i], shape_.first_column())) != Kind::text) {
        break;
      }
    }
    return end;
  }

  /// As wide as the header or the usual row, whichever is wider, unless some rows bear a narrower header out.
  size_t width_of(const Header& header, size_t end) const {
    size_t width = shape_.width();
    for (size_t i = header.end; i < end && shape_.value_columns() == 0; ++i)
      width = std::max<size_t>(width, rows_[i].count);
    if (!header.principal) return width;
    const size_t names = rows_[*header.principal].count;
    if (names >= width) return std::max(width, used_count(cells(*header.principal)));
    size_t agreeing = 0;
    for (size_t i = header.end; i < end; ++i) agreeing += rows_[i].count == names ? 1 : 0;
    // One such row at the end may still be being typed.
    const bool is_last_alone = agreeing == 1 && rows_[end - 1].count == names;
    return agreeing > 0 && !is_last_alone && records_.separator != Separator::space ? names : width;
  }

  /// R and Jupyter leave the row names unnamed. Otherwise the rows may have been split at decimal commas.
  void place_short_header(const Header& header, std::vector<std::string>& names, Notes& notes) const {
    const Record& row = rows_[header.principal.value_or(0)];
    if (!header.principal || row.count >= names.size() || !shape_.holds_values(names.size() - 1)) return;
    const Text first = trim(records_.cell(rows_[header.end], 0));
    const bool has_labels = (first.starts_with('"') || !shape_.holds_values(0)) &&
                            (trim(records_.cell(row, 0)).starts_with('"') || records_.separator != Separator::comma);
    if (size_t{row.count} + 1 == names.size() && (has_labels || starts_with_index(header.end))) {
      for (size_t i = names.size() - 1; i > 0; --i) names[i].swap(names[i - 1]);
    } else {
      notes.add("short_header").with("line", row.line).with("names", row.count).with("cells", names.size());
    }
  }

  /// Why a record within the data is left out, or null.
  const char* fault_of(size_t i, const Header& header, size_t width) const {
    if (role(i) == Role::comment) return "comment";
    if (width > 1 && is_ellipsis(cells(i))) return "ellipsis";
    for (size_t name_row = header.begin; name_row < header.end; ++name_row) {
      if (are_same(i, name_row)) return "repeated_header";
    }
    if (used_count(cells(i)) <= width) return nullptr;
    // A remark after a good row moves nothing.
    const bool is_remark = value_count(cells(i).subspan(width)) == 0 && shape_.misfits(rows_[i]) == 0 &&
                           is_value(cells(i)[width - 1]) && kind_of(cells(i)[width]) != Kind::missing;
    return is_remark ? nullptr : "extra_cells";
  }

 private:
  Cells cells(size_t i) const { return records_.of(rows_[i]); }
  Role role(size_t i) const { return shape_.role_of(rows_[i]); }
  bool is_gap_above(size_t i) const { return i > 0 && rows_[i].line > rows_[i - 1].line + 1; }

  bool are_same(size_t i, size_t j) const {  // A file that is joined to another brings its own byte-order mark.
    return std::ranges::equal(cells(i), cells(j), [](Text cell, Text name) {
      return cell == name || (cell.starts_with(kByteOrderMark) && cell.substr(3) == name);
    });
  }

  /// Whether the first rows have rising row numbers, perhaps with some filtered out. Years and even steps other than 1
  /// are values. Between commas, only a point rules out decimal commas.
  bool starts_with_index(size_t begin) const {
    const auto number = [&](size_t i) { return read_plain(unwrap(records_.cell(rows_[i], 0))); };
    const size_t end = std::min(begin + 5, rows_.size());
    bool is_whole = records_.separator != Separator::comma;
    bool is_index = false;
    for (size_t i = begin; i < end && is_value(records_.cell(rows_[i], 0)); ++i) {
      const double step = i > begin ? number(i) - number(i - 1) : 1;
      if (!(step > 0) || contains(records_.cell(rows_[i], 0), '.')) return false;
      is_index = is_index || (i > begin && (step == 1 || step != number(begin + 1) - number(begin)));
      is_whole = is_whole || contains(extent_of(cells(i)), '.');
    }
    return is_whole && is_index && number(begin) < 1000;
  }

  /// A print that is too wide goes on below, with more names over the same row names.
  bool continues_print(size_t i, const Block& block) const {
    return records_.separator == Separator::space && i + 1 < rows_.size() && value_count(cells(i)) == 0 &&
           filled_count(cells(i)) > 0 && begin_of(extent_of(cells(i)))[-1] == ' ' &&
           records_.cell(rows_[i + 1], 0) == records_.cell(rows_[block.begin], 0);
  }

  bool starts_another_table(size_t i, const Block& block) const {
    const Cells names = cells(i);
    const bool is_wrapped = continues_print(i, block);
    if (!is_wrapped && (role(i) != Role::names || filled_count(names) < 2 || names.back() == names[names.size() - 2]))
      return false;
    for (size_t above = block.begin; above > 0 && block.begin - above < 3; --above) {
      if (are_same(i, above - 1)) return false;
    }
    if (is_wrapped) return true;
    const bool is_set_off = is_gap_above(i) || role(i - 1) == Role::comment || filled_count(cells(i - 1)) == 1 ||
                            is_blank(names[shape_.first_column()]);
    const bool follows_settings = block.data_rows <= 3 && shape_.misfits(rows_[i]) >= 2 && !block.has_header;
    // Rows of settings have one value each, and so may the table under them.
    const bool follows_keys = shape_.value_columns() == 1 && unwrap(cells(i - 1)[0]).ends_with(':');
    return is_set_off || follows_settings || follows_keys;
  }

  bool is_footer(size_t i) const {
    const Record& row = rows_[i];
    const Text first = unwrap(records_.cell(row, shape_.first_column()));
    const bool is_remark = contains(first, ": ") || first.ends_with(':') || contains(first, "：");
    switch (role(i)) {
      case Role::data:
        return is_remark && !shape_.holds_values(shape_.first_column()) && is_gap_above(i);
      case Role::partial:
        if (summary_of(first) != Summary::none) return false;
        if (!shape_.starts_with_text(row)) return is_remark && !is_value(first);
        // A slip of the finger, such as "4x", does not end the table.
        if (is_digit(Scanner{first}.peek())) return false;
        return is_gap_above(i) || is_remark || row.count != shape_.width() || shape_.misfits(row) > 1 ||
               is_one_of(first, kFooterKeys);
      case Role::gaps:
        if (is_ellipsis(cells(i))) return false;
        if (row.count <= shape_.first_column()) return true;
        return !shape_.holds_values(shape_.first_column()) &&
               (is_remark || row.count < shape_.width() || (is_gap_above(i) && filled_count(cells(i)) == 1));
      case Role::names:
        return is_gap_above(i) || is_remark || row.count != shape_.width() ||
               shape_.holds_values(shape_.first_column());
      case Role::comment:
        break;
    }
    return true;
  }

  Records& records_;
  std::vector<Record>& rows_;
  Shape shape_;
};

/// In a single column a blank line is a missing value, and keeps its row number. Adds one for each after `row`.
void add_blank_lines(Text text, Records& records, const Record& row, uint32_t next_line, std::vector<Record>& kept) {
  const Text extent = extent_of(records.of(row));
  uint32_t line = row.line + static_cast<uint32_t>(std::ranges::count(extent, '\n'));
  for (const char* at = line_end(end_of(extent), end_of(text)); ++line < next_line && at < end_of(text);) {
    const char* const start = at + break_length(at, end_of(text));
    at = line_end(start, end_of(text));
    if (is_rule(trim(between(start, at))) || records.is_overfull()) continue;
    records.cells.push_back(between(start, start));
    kept.push_back(records.since(records.cells.size() - 1, line));
  }
}

}  // namespace

std::variant<Body, Refusal> find_body(Text text, Records& records, std::optional<uint32_t> header_line, Notes& notes) {
  std::vector<Record>& rows = records.rows;
  std::optional<size_t> principal;
  if (records.has_names) {
    principal = 0;
  } else if (const uint32_t line = header_line.value_or(0); line > 0) {
    const bool is_upright = records.orientation == Orientation::rows;
    principal = is_upright ? 0 : std::ranges::lower_bound(rows, line, {}, &Record::line) - rows.begin();
  }
  const size_t from = principal ? *principal + 1 : 0;
  if (from >= rows.size()) return Refusal::no_data;

  const BodyFinder finder(records, from);
  const Shape& shape = finder.shape();
  const Block block = finder.largest_block(from);
  Header header;
  if (records.has_names) {
    header = {0, 1, 0};
  } else if (principal) {
    header = header_at(records, shape, *principal);
  } else if (shape.value_columns() > 0) {
    Notes ignored;
    header = find_header(records, shape, block.begin, header_line ? ignored : notes);
  } else {
    const size_t first = std::ranges::find_if(rows, [](Record row) { return row.is_comment == 0; }) - rows.begin();
    header = {first, std::min(first + 1, rows.size()), first};
  }
  if (header_line == 0U && !records.has_names) {
    const size_t first = header.principal.value_or(header.end);
    header = {first, first, std::nullopt};
  }
  const size_t end = finder.without_footer(header.end, std::max(block.end, header.end));
  if (end == header.end) return Refusal::no_data;
  const size_t width = finder.width_of(header, end);
  // A border on each side is no column.
  if (width > kMaxColumns + 2) return Refusal::too_many_columns;

  Body body{names_of(records, header, width), header.principal ? rows[*header.principal].line : 0};
  finder.place_short_header(header, body.names, notes);
  const bool keeps_blanks = shape.is_single_column() && records.column_lines.empty() && !records.is_list &&
                            std::ranges::count(body.names, "") + 1 >= static_cast<ptrdiff_t>(width);
  if (keeps_blanks && rows[end - 1].line - rows[header.end].line >= kMaxCells) return Refusal::too_many_cells;
  std::vector<Record> kept;
  kept.reserve(end - header.end);
  for (size_t i = 0, run_end = 0; i < rows.size(); ++i) {
    const char* reason = nullptr;
    if (i >= header.end && i < end) {
      if (i >= run_end && shape.width() <= width) run_end = std::min(shape.end_of_run(i), end);
      if (i >= run_end) reason = finder.fault_of(i, header, width);
      const size_t first = i;
      if (i < run_end && !keeps_blanks) i = run_end - 1;
      if (reason == nullptr) kept.insert(kept.end(), rows.data() + first, rows.data() + i + 1);

    } else if (i != header.principal) {
      const char* const above = i < header.begin ? "preamble" : "extra_header";
      reason = rows[i].is_comment != 0 ? "comment" : (i >= end ? "footer" : above);
    }
    if (reason != nullptr) notes.leave_out(rows[i].line, reason);
    const bool is_within = i + 1 >= header.end + (header.principal ? 0 : 1) && i + 1 < end;
    if (keeps_blanks && is_within && rows[i + 1].line > rows[i].line + 1) {
      add_blank_lines(text, records, rows[i], rows[i + 1].line, kept);
    }
  }
  rows.swap(kept);
  if (rows.empty()) return Refusal::no_data;
  const size_t borders = records.separator == Separator::pipe && width > 2 && shape.first_column() == 1 ? 2 : 0;
  if (uint64_t{rows.size()} * (width - borders) > kMaxCells) return Refusal::too_many_cells;
  return body;
}

}  // namespace r2lab::table
