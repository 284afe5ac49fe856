#include "wasm/from_js.hpp"

namespace r2lab::wasm {

// Embind's own strings are encoded by a loop in JavaScript, which is too slow for a large table.
std::string string_from_js(const val& text) {
  static const val encoder = val::global("TextEncoder").new_();
  const auto length = text["length"].as<std::size_t>();
  // Most text is ASCII but for a few names. Any other takes a second try, with three bytes for each character left.
  std::string utf8(length + 256, '\0');
  while (true) {
    const val room(emscripten::typed_memory_view(utf8.size(), reinterpret_cast<std::uint8_t*>(utf8.data())));
    const val progress = encoder.call<val>("encodeInto", text, room);
    const std::size_t left = length - progress["read"].as<std::size_t>();
    utf8.resize(progress["written"].as<std::size_t>() + 3 * left);
    if (left == 0) return utf8;
  }
}

std::vector<double> column_from_js(const val& values) {
  return values.isUndefined() ? std::vector<double>() : emscripten::convertJSArrayToNumberVector<double>(values);
}

}  // namespace r2lab::wasm
