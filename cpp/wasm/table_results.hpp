// The fields of a table, by their names in web/engine/table-types.ts.
#pragma once

#include "table/cells.hpp"
#include "table/edit/edit.hpp"
#include "wasm/to_js.hpp"

namespace r2lab::wasm {

/// There may be a million labels, so they cross as one string, unless one of them holds the mark that would part them.
inline val labels_to_js(const std::vector<table::Text>& cells) {
  constexpr char mark = '\0';
  std::string joined;
  for (const table::Text cell : cells) {
    table::append_label(cell, joined);
    joined += mark;
  }
  val labels = string_to_js(joined).call<val>("split", string_to_js({&mark, 1}));
  labels.call<void>("pop");  // Nothing follows the last mark.
  if (labels["length"].as<std::size_t>() == cells.size()) return labels;
  return to_js(cells | std::views::transform(table::label_of));
}

inline void describe(Fields& put, const table::Column& column) {
  put("name", column.name);
  put("kind", column.format.kind);
  if (column.format.kind == table::ColumnKind::text) {
    put("labels", labels_to_js(column.labels));
    put.array("codes", column.codes);
  } else {
    put.array("values", column.values);
    if (!column.uncertainties.empty()) put.array("uncertainties", column.uncertainties);
  }
  put.object("format", [&](Fields& format) {
    format("kind", column.format.kind);
    format("decimal", column.format.decimal);
    format("unit", column.format.unit);
    format("turn", column.format.turn);
    format("dateOrder", column.format.date_order);
    format("dateStyle", column.format.date_style);
    format("sheetRow", column.sheet_row);
    format("sheetColumn", column.sheet_column);
  });
}

inline void describe(Fields& put, const table::Note& note) {
  constexpr std::size_t longest_example = 200;
  put("code", note.code);
  for (const auto& [key, value] : note.details) put(key, value);
  if (note.count > 0) {
    put("lines", note.lines);
    put("count", note.count);
  }
  if (note.example.data() != nullptr) put("example", table::label_of(note.example.substr(0, longest_example)));
}

inline void describe(Fields& put, const table::UncertaintyColumn& pair) {
  put("column", pair.column);
  put("of", pair.of);
}

inline void describe(Fields& put, const table::Table& result) {
  put("rowCount", result.source_lines.size());
  put("columns", result.columns);
  put.array("sourceLines", result.source_lines);
  put("notes", result.notes.all);
  put.object("layout", [&](Fields& layout) {
    layout("separator", result.separator);
    layout("decimal", result.decimal);
    layout("headerLine", result.header_line);
    layout("orientation", result.orientation);
  });
  put.object("suggested", [&](Fields& suggested) {
    suggested("x", result.x);
    suggested("y", result.y);
  });
  put("measurements", result.measurements);
  put("uncertaintyColumns", result.uncertainty_columns);
}

inline void describe(Fields& put, const table::CellTexts& cells) {
  put("names", cells.names);
  put("text", cells.text);
  put.array("unreadable", cells.unreadable);
}

inline void describe(Fields& put, const table::Grid& grid) {
  put("text", grid.text);
  put("separator", grid.separator);
  put("headerLine", grid.header_line);
}

}  // namespace r2lab::wasm
