#include "table/columns/totals.hpp"

#include <algorithm>
#include <cmath>

namespace r2lab::table {
namespace {

constexpr WordList kTotals =
    "grand "
    "total|totals|totale|totaal|total|summe|summa|suma|sum|Σ|∑|gesamt|insgesamt|somme|総合計|合計|総計|総数|全国計|"
    "全国|全体|計|"
    "合计|总计|합계|";

/// Whether a value is the sum of others, given that each may have been rounded to the value's last place.
bool is_sum(double value, double sum, size_t terms) {
  double place = 1;
  while (place > 1e-9 && std::abs(value / place - std::round(value / place)) > 1e-6) place /= 10;
  const double rounding = 0.5 * place * std::sqrt(static_cast<double>(terms + 1));
  return value != 0 &&
         std::abs(value - sum) <= std::max(std::min(rounding, 0.01 * std::abs(value)), 1e-12 * std::abs(value));
}

/// In how many number columns a row is the sum of the other rows from `begin` to `end`; 0 unless that is half of them.
size_t matching_sums(const Table& table, size_t row, size_t begin, size_t end,
                     std::span<const Summary> summaries = {}) {
  size_t compared = 0;
  size_t matching = 0;
  for (const Column& column : table.columns) {
    if (column.format.kind != ColumnKind::number || std::isnan(column.values[row])) continue;
    ++compared;
    // A sum of many stands out from its neighbours, which spares a long table the adding.
    constexpr size_t kMany = 200;
    const auto is_as_large = [&](double other) { return std::abs(other) * 2 >= std::abs(column.values[row]); };
    const double* const near = column.values.data() + (row < begin + kMany ? row + 1 : row - kMany / 8);
    if (end - begin > 2 * kMany && std::any_of(near, near + kMany / 8, is_as_large)) continue;
    double sum = 0;
    size_t terms = 0;
    for (size_t i = begin; i < end; ++i) {
      if (i == row || std::isnan(column.values[i]) || (i < summaries.size() && summaries[i] > Summary::perhaps))
        continue;
      sum += column.values[i];
      terms += column.values[i] != 0 ? 1 : 0;
    }
    matching += terms >= 2 && is_sum(column.values[row], sum, terms) ? 1 : 0;
  }
  return matching * 2 >= compared ? matching : 0;
}

/// A label without a code before it, brackets, a footnote's mark, or the spaces that spread out "合 計".
Text bare_label(Text label, std::array<char, Folded::kLongest>& buffer) {
  const Folded folded(label);
  Scanner scanner{folded.text()};
  if (!scanner.take_digits().empty() && scanner.take_any("_ .:").empty()) return {};
  const bool is_bracketed = scanner.take('(');
  char* out = buffer.data();
  while (!scanner.done() && scanner.peek() != kSuperscript && (!is_bracketed || scanner.peek() != ')')) {
    if (scanner.peek() == ' ') {
      scanner.skip_spaces();
      if (out > buffer.data() && is_ascii(scanner.peek())) *out++ = ' ';
    } else if (scanner.take_one_of("*|:|.|[|]|<|>|【|】|〈|〉|《|》|〔|〕|†|※|").empty()) {
      *out++ = scanner.advance(1)[0];
    }
  }
  const Text text = between(buffer.data(), out);
  return text.ends_with(' ') ? text.substr(0, text.size() - 1) : text;
}

/// The strongest label in each row. Empty when there is none at all.
std::vector<Summary> summaries_of(const Records& records, const Table& table) {
  const size_t count = records.rows.size();
  std::vector<Summary> summaries;
  for (const Column& column : table.columns) {
    if (column.format.kind != ColumnKind::text && column.gaps == 0) continue;
    std::vector<Summary> of_label(column.labels.size());
    std::ranges::transform(column.labels, of_label.begin(), summary_of);
    if (column.format.kind == ColumnKind::text && std::ranges::max(of_label) == Summary::none) continue;
    const auto summary_at = [&](size_t row) {
      if (column.format.kind == ColumnKind::text) return of_label[column.codes[row]];
      return std::isnan(column.values[row]) ? summary_of(records.cell(records.rows[row], column.source))
                                            : Summary::none;
    };
    size_t labelled = 0;
    for (size_t row = 0; row < count; ++row) labelled += summary_at(row) != Summary::none ? 1 : 0;
    // A label on most rows is a category, as in a table of totals by year.
    if (labelled == 0 || (labelled > 1 && labelled * 3 >= count * 2 && column.labels.size() <= 2 &&
                          column.format.kind == ColumnKind::text))
      continue;
    summaries.resize(count);
    for (size_t row = 0; row < count; ++row) summaries[row] = std::max(summaries[row], summary_at(row));
  }
  // A label may also stand beside the table's last rows.
  const size_t width = table.columns.back().source + 1;
  for (size_t row = count; row-- > 0;) {
    const Summary summary = summary_of(records.cell(records.rows[row], width));
    if (summary == Summary::none) break;
    summaries.resize(count);
    summaries[row] = std::max(summaries[row], summary);
  }
  return summaries;
}

}  // namespace

Summary summary_of(Text label) {
  if (label.empty() || (is_digit(label.back()) && !contains(label, ' '))) return Summary::none;
  std::array<char, Folded::kLongest> buffer;
  const Text text = bare_label(label, buffer);
  if (is_one_of(text, "subtotal|sub-total|sub total|zwischensumme|小計|")) return Summary::subtotal;
  if (is_one_of(text,
                "mean|average|avg|median|stdev|std dev|standard deviation|mittelwert|平均|平均値|中央値|標準偏差|")) {
    return Summary::statistic;
  }
  Scanner scanner{text};
  if (!scanner.take_one_of(kTotals).empty()) {
    if (scanner.done() || trim(scanner.rest).starts_with('(')) return Summary::total;
    if (scanner.peek() == ' ' || !is_ascii(scanner.peek())) return Summary::perhaps;
  }
  const bool ends_so = text.ends_with("計") || text.ends_with(" Total") || text.ends_with(" total");
  const bool starts_so = !Scanner{text}.take_one_of("all |alle |全|").empty();
  return starts_so || ends_so || is_one_of(text, "all|overall|world|min|max|count|sd|std|最大|最小|") ? Summary::perhaps
                                                                                                      : Summary::none;
}

std::vector<uint32_t> labelled_totals(const Records& records, const Table& table) {
  const std::vector<Summary> summaries = summaries_of(records, table);
  const size_t count = summaries.size();
  size_t begin = 0;
  size_t end = count;
  while (begin < end && summaries[begin] != Summary::none) ++begin;
  while (end > begin && summaries[end - 1] != Summary::none) --end;
  if (begin == end) return {};

  const bool totals_recur = std::ranges::count(summaries, Summary::total) > 1;
  const auto is_firm = [&](size_t from, size_t to) {
    return std::any_of(summaries.data() + from, summaries.data() + to, [](Summary s) { return s > Summary::perhaps; });
  };
  const bool is_firm_above = is_firm(0, begin);
  const bool is_firm_below = is_firm(end, count);
  std::vector<uint32_t> rows;
  for (size_t row = 0, group = begin; row < count; ++row) {
    const Summary summary = summaries[row];
    if (summary == Summary::none) continue;
    bool is_left_out = false;
    if (row < begin || row >= end) {
      const bool is_next_to_data = row + 1 == begin || row == end;
      is_left_out = (row < begin ? is_firm_above : is_firm_below) ||
                    (is_next_to_data && matching_sums(table, row, begin, end, summaries) > 0);
    } else {
      // Within the data, "Total" may be the oil company.
      is_left_out = summary == Summary::subtotal || (summary == Summary::total && totals_recur) ||
                    matching_sums(table, row, group, row) > 0;
      group = row + 1;
    }
    if (is_left_out) rows.push_back(static_cast<uint32_t>(row));
  }
  return rows;
}

void note_unlabelled_total(Table& table) {
  const size_t count = table.source_lines.size();
  for (const size_t row : {count - 1, size_t{0}}) {
    // Two columns agree by chance less often than one does.
    if (count >= 5 && matching_sums(table, row, 0, count) >= (count >= 7 ? 1U : 2U)) {
      table.notes.add("possible_total").with("row", row).with("line", table.source_lines[row]);
      return;
    }
  }
}

}  // namespace r2lab::table
