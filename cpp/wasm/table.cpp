// The table reader's calls, which web/engine/bridge.ts declares.
#include <emscripten/bind.h>

#include "table/values/value.hpp"
#include "wasm/from_js.hpp"
#include "wasm/table_results.hpp"

namespace r2lab::wasm {
namespace {

table::Overrides overrides_of(const val& given) {
  table::Overrides overrides;
  read(given["separator"], overrides.separator, table::kSeparatorNames);
  read(given["decimal"], overrides.decimal, table::kDecimalNames);
  read(given["headerLine"], overrides.header_line);
  read(given["orientation"], overrides.orientation, table::kOrientationNames);
  read(given["dateOrder"], overrides.date_order, table::kDateOrderNames);
  read(given["keepTotals"], overrides.keep_totals);
  read(given["keepCodes"], overrides.keep_codes);
  read(given["strayMark"], overrides.stray_mark, table::kStrayMarkNames);
  read(given["shortTimes"], overrides.short_times, table::kShortTimesNames);
  read(given["runOn"], overrides.run_on);
  read(given["leapYear"], overrides.leap_year);
  read(given["joinBlocks"], overrides.join_blocks);
  read(given["grid"], overrides.is_grid);
  return overrides;
}

table::Format format_of(const val& given) {
  table::Format format;
  read(given["kind"], format.kind, table::kColumnKindNames);
  read(given["decimal"], format.decimal, table::kDecimalNames);
  read(given["dateOrder"], format.date_order, table::kDateOrderNames);
  read(given["unit"], format.unit);
  read(given["turn"], format.turn);
  return format;
}

table::Edit edit_of(const val& given) {
  table::Edit edit;
  read(given["row"], edit.row);
  read(given["column"], edit.column);
  read(given["typed"], edit.typed);
  read(given["name"], edit.name);
  read(given["removeRows"], edit.rows.removed);
  read(given["addRows"], edit.rows.added);
  read(given["removeColumns"], edit.columns.removed);
  read(given["addColumns"], edit.columns.added);
  for (const val& cell : given["cells"]) {
    table::CellEdit& added = edit.cells.emplace_back();
    read(cell["column"], added.column);
    read(cell["value"], added.value);
    read(cell["isNumber"], added.is_number);
  }
  return edit;
}

Problem too_large(const char* limit, std::size_t maximum) {
  return {"too_large", {{"limit", limit}, {"maximum", static_cast<int>(maximum)}}};
}

Problem problem_of(table::Refusal cause) {
  switch (cause) {
    case table::Refusal::too_many_cells:
      return too_large("cells", table::kMaxCells);
    case table::Refusal::too_many_columns:
      return too_large("columns", table::kMaxColumns);
    case table::Refusal::no_such_cell:
      return {"invalid_input",
              {{"argument", "edit"}, {"expected", "a row and columns of the table, with values that suit them"}}};
    case table::Refusal::no_data:
      break;
  }
  return {"no_data"};
}

template <class Result>
val reply(const std::variant<Result, table::Refusal>& outcome) {
  if (const auto* cause = std::get_if<table::Refusal>(&outcome)) return refusal(problem_of(*cause));
  return to_js(*std::get_if<Result>(&outcome));
}

val read_table(const val& given, const val& overrides) {
  const std::string text = string_from_js(given);  // The table's labels point into it.
  return reply(table::read_table(text, overrides_of(overrides)));
}

val read_cells(const val& text, const val& overrides) {
  return reply(table::read_cells(string_from_js(text), overrides_of(overrides)));
}

val to_grid(const val& text, const val& overrides) {
  return reply(table::to_grid(string_from_js(text), overrides_of(overrides)));
}

val edit_table(const val& text, const val& overrides, const val& edit) {
  return reply(table::edit_table(string_from_js(text), overrides_of(overrides), edit_of(edit)));
}

double read_value(const val& text, const val& format, double near) {
  return table::typed_value(string_from_js(text), format_of(format), near);
}

}  // namespace

EMSCRIPTEN_BINDINGS(table) {
  emscripten::function("readTable", read_table);
  emscripten::function("readCells", read_cells);
  emscripten::function("toGrid", to_grid);
  emscripten::function("editTable", edit_table);
  emscripten::function("readValue", read_value);
}

}  // namespace r2lab::wasm
