#include "wasm/to_js.hpp"

namespace r2lab::wasm {
namespace {

/// Embind's own strings are scanned byte by byte, and lose a leading byte order mark.
val make_decoder() {
  val options = val::object();
  options.set("ignoreBOM", true);
  return val::global("TextDecoder").new_(val("utf-8"), options);
}

}  // namespace

val string_to_js(std::string_view utf8) {
  static const val decoder = make_decoder();
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(utf8.data());
  return decoder.call<val>("decode", val(emscripten::typed_memory_view(utf8.size(), bytes)));
}

void UndefinedFields::add(Reason reason, const char* field) {
  if (reason.code == nullptr) return;
  const auto group =
      std::ranges::find_if(groups_, [&](const Group& other) { return std::string_view(other.code) == reason.code; });
  if (group == groups_.end()) {
    groups_.push_back({reason.code, {field}});
  } else if (std::ranges::count(group->fields, std::string_view(field)) == 0) {
    group->fields.emplace_back(field);
  }
}

void UndefinedFields::note_in(const val& result) const {
  if (groups_.empty() || result.isNull() || result["notes"].isUndefined()) return;
  for (const auto& [code, fields] : groups_) {
    result["notes"].call<void>("push", to_js(Note{code, {{"fields", fields}}}));
  }
}

val Fields::convert(const char* name, const Statistic& statistic) {
  if (statistic) return val(*statistic);
  undefined_.add(statistic.reason(), name);
  return val::null();
}

void describe(Fields& put, const Note& note) {
  put("code", note.code);
  for (const Detail& detail : note.details) put(detail.name, detail.value);
}

val refusal(const Problem& problem) {
  val reply = val::object();
  reply.set("problem", to_js(problem));
  return reply;
}

}  // namespace r2lab::wasm
