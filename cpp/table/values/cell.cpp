#include "table/values/cell.hpp"

#include <cmath>

#include "table/values/date.hpp"
#include "table/values/number.hpp"

namespace r2lab::table {
namespace {

bool is_missing_mark(Text text) {
  Scanner scanner{text};
  scanner.take_any("-.*?/_");
  if (scanner.done() || text.starts_with("###")) return true;
  if (text == "Na" || text == "Nd") return false;  // Sodium and neodymium.
  if (text.starts_with('#') && (text.ends_with('!') || text.ends_with('?'))) return !contains(text, ' ');
  return is_one_of(text,
                   "na|n/a|n.a.|nan|-nan|nat|<na>|null|none|nil|nd|n.d.|missing|undefined|#n/a|#nv|\\n|…|⋮|×|ー|"
                   "欠測|欠損|なし|不明|");
}

bool is_unusable(Text text) {
  Scanner scanner{text};
  if (scanner.take_one_of("<=|>=|<|>|≤|≥|≦|≧|~|≈|").empty()) {
    scanner.take_any("+-");
    return is_one_of(scanner.rest, "inf|infinity|∞|");
  }
  scanner.skip_spaces();
  return is_one_of(scanner.rest, "lod|loq|") || read_number(scanner.rest);
}

}  // namespace

Kind kind_of_other(Text cell, Text folded) {
  if (folded.empty()) return is_blank(cell) ? Kind::blank : Kind::text;
  if (is_missing_mark(folded)) return Kind::missing;
  return is_unusable(folded) ? Kind::unusable : Kind::text;
}

Kind kind_of(Text cell) {
  if (!std::isnan(read_plain(cell))) return Kind::number;
  const Folded folded(cell);
  const Text text = folded.text();
  if (may_be_value(text)) {
    if (const std::optional<Number> number = read_number(text)) {
      // A provisional or revised value stands among plain ones. 2p may be a name, but not 2.5p.
      if ((number->unit == "p" || number->unit == "r") && contains(number->numeral, '.')) return Kind::number;
      return number->unit.empty() || number->is_money || number->unit == "%" ? Kind::number : Kind::quantity;
    }
    if (read_date(text)) return Kind::date;
  }
  return kind_of_other(cell, text);
}

}  // namespace r2lab::table
