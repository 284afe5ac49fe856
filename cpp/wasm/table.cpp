// The table reader's bindings. Text comes in through a buffer. A result goes out as JSON, which gives the addresses of
// the long arrays; they stay valid until `releaseTable`.
#include "table/table.hpp"

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <memory>

#include "table/edit/edit.hpp"
#include "table/values/value.hpp"

namespace {

using namespace r2lab::table;
using emscripten::val;

struct Call {
  std::unique_ptr<char[]> input;
  std::variant<Table, Refusal> result = Refusal::no_data;
  std::string output;
};
std::unique_ptr<Call> call;

val bytes_of(const char* data, size_t size) {
  return val(emscripten::typed_memory_view(size, reinterpret_cast<const uint8_t*>(data)));
}

/// Appends JSON. Every value is followed by a comma, which closing a bracket takes back.
struct Json {
  Json& open(Text bracket) {
    out += bracket;
    return *this;
  }
  Json& close(Text bracket) {
    if (out.ends_with(',')) out.pop_back();
    return open(bracket).open(",");
  }
  Json& key(Text name) { return open("\"").open(name).open("\":"); }
  Json& number(std::optional<size_t> value) { return (value ? open(to_digits(*value)) : open("null")).open(","); }
  Json& flag(bool value) { return open(value ? "true," : "false,"); }
  Json& address(const void* data) { return number(reinterpret_cast<uintptr_t>(data)); }
  Json& text(Text value) {
    out += '"';
    for (const char c : value) {
      if (c == '"' || c == '\\' || (is_ascii(c) && c < ' ')) {
        open("\\u00").open(to_digits(c / 16));
        out += "0123456789abcdef"[c % 16];
      } else {
        out += c;
      }
    }
    return open("\",");
  }
  template <typename Number>
  Json& numbers(const std::vector<Number>& values) {
    open("[");
    for (const Number value : values) number(value);
    return close("]");
  }

  std::string out;
};

void write(Json& json, const Column& column) {
  json.open("{").key("name").text(column.name).key("kind").text(name_of(column.format.kind));
  if (column.format.kind == ColumnKind::text) {
    json.key("address").address(column.codes.data()).key("labels").open("[");
    for (const Text label : column.labels) json.text(label_of(label));
    json.close("]");
  } else {
    json.key("address").address(column.values.data());
  }
  json.close("}");
}

void write_format(Json& json, const Column& column) {
  const Format& format = column.format;
  json.open("{").key("kind").text(name_of(format.kind)).key("decimal").text(name_of(format.decimal));
  json.key("unit").text(format.unit).key("turn").number(format.turn);
  json.key("dateOrder").text(name_of(format.date_order)).key("dateStyle").text(name_of(format.date_style));
  json.key("sheetRow").number(column.sheet_row).key("sheetColumn").number(column.sheet_column).close("}");
}

void write(Json& json, const Note& note) {
  json.open("{").key("code").text(note.code);
  for (const auto& [key, value] : note.details) {
    if (const auto* word = std::get_if<const char*>(&value)) json.key(key).text(*word);
    if (const auto* number = std::get_if<size_t>(&value)) json.key(key).number(*number);
    if (const auto* flag = std::get_if<bool>(&value)) json.key(key).flag(*flag);
  }
  if (note.count > 0) json.key("lines").numbers(note.lines).key("count").number(note.count);
  if (note.example.data() != nullptr) json.key("example").text(label_of(note.example.substr(0, 200)));
  json.close("}");
}

void write(Json& json, const Table& table) {
  json.key("rowCount").number(table.source_lines.size()).key("columns").open("[");
  for (const Column& column : table.columns) write(json, column);
  json.close("]").key("formats").open("[");
  for (const Column& column : table.columns) write_format(json, column);
  json.close("]").key("sourceLines").address(table.source_lines.data()).key("notes").open("[");
  for (const Note& note : table.notes.all) write(json, note);
  json.close("]").key("layout").open("{");
  json.key("separator").text(name_of(table.separator)).key("decimal").text(name_of(table.decimal));
  json.key("headerLine").number(table.header_line).key("orientation").text(name_of(table.orientation)).close("}");
  json.key("suggested").open("{").key("x").number(table.x).key("y").number(table.y).close("}");
  json.key("measurements").numbers(table.measurements);
}

template <typename Enum, size_t N>
std::optional<Enum> option(const val& value, const std::array<const char*, N>& names) {
  if (value.isUndefined()) return std::nullopt;
  return static_cast<Enum>(std::ranges::find(names, value.as<std::string>()) - names.begin());
}

std::optional<bool> flag(const val& value) {
  return value.isUndefined() ? std::nullopt : std::optional(value.isTrue());
}

Overrides overrides_of(const val& given) {
  if (given.isUndefined()) return {};
  const val header_line = given["headerLine"];
  return {option<Separator>(given["separator"], kSeparatorNames),
          option<Decimal>(given["decimal"], kDecimalNames),
          header_line.isUndefined() ? std::nullopt : std::optional(header_line.as<uint32_t>()),
          option<Orientation>(given["orientation"], kOrientationNames),
          option<DateOrder>(given["dateOrder"], kDateOrderNames),
          given["keepTotals"].isTrue(),
          flag(given["keepCodes"]),
          option<StrayMark>(given["strayMark"], kStrayMarkNames),
          option<ShortTimes>(given["shortTimes"], kShortTimesNames),
          flag(given["runOn"]),
          flag(given["leapYear"]),
          flag(given["joinBlocks"])};
}

double read_typed(const std::string& text, const val& given, double near) {
  Format format;
  format.kind = option<ColumnKind>(given["kind"], kColumnKindNames).value_or(format.kind);
  format.decimal = option<Decimal>(given["decimal"], kDecimalNames).value_or(format.decimal);
  format.date_order = option<DateOrder>(given["dateOrder"], kDateOrderNames).value_or(format.date_order);
  format.unit = given["unit"].as<std::string>();
  format.turn = given["turn"].as<int>();
  return typed_value(text, format, near);
}

const char* name_of(Refusal refusal) {
  return std::array{"no_data", "cells", "columns", "no_such_cell"}[static_cast<size_t>(refusal)];
}

val table_input(size_t capacity) {
  call = std::make_unique<Call>();
  call->input = std::make_unique_for_overwrite<char[]>(capacity);
  return bytes_of(call->input.get(), capacity);
}

val read_input(size_t size, const val& overrides) {
  call->result = read_table({call->input.get(), size}, overrides_of(overrides));
  if (const Refusal* refusal = std::get_if<Refusal>(&call->result)) return val(name_of(*refusal));
  Json json;
  write(json.open("{"), *std::get_if<Table>(&call->result));
  json.close("}").out.pop_back();
  call->output = std::move(json.out);
  return bytes_of(call->output.data(), call->output.size());
}

/// Each of `cells` is a column, a value as a string, and whether that value is a number.
val edit_input(size_t size, const val& overrides, size_t row, const val& cells) {
  std::vector<CellEdit> edits(cells["length"].as<size_t>());
  for (size_t i = 0; i < edits.size(); ++i) {
    edits[i] = {cells[i][0].as<size_t>(), cells[i][1].as<std::string>(), cells[i][2].isTrue()};
  }
  std::variant<std::string, Refusal> edited =
      edit_table({call->input.get(), size}, overrides_of(overrides), row, edits);
  if (const Refusal* refusal = std::get_if<Refusal>(&edited)) return val(name_of(*refusal));
  call->output = std::move(*std::get_if<std::string>(&edited));
  return bytes_of(call->output.data(), call->output.size());
}

}  // namespace

EMSCRIPTEN_BINDINGS(table) {
  emscripten::function("tableInput", &table_input);
  emscripten::function("readTable", &read_input);
  emscripten::function("editTable", &edit_input);
  emscripten::function("readValue", &read_typed);
  emscripten::function("releaseTable", +[] { call.reset(); });
}
