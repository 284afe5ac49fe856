#include "wasm/tape.hpp"

namespace r2lab {

static_assert(sizeof(Tape::Entry) == 24 && offsetof(Tape::Entry, number) == 16, "tape.ts reads this layout");

void Tape::clear() {
  entries_.clear();
  kept_.reset();
}

void Tape::push(Kind kind, const char* key, double number, const void* data) {
  entries_.push_back({kind, key, data, number});
}

void Tape::put(const char* key, const Statistic& statistic) {
  if (statistic) return put(key, *statistic);
  push(Kind::undefined, key, 0, statistic.reason().code);
}

void Tape::put(const char* key, const Note& note, Kind kind) {
  push(kind, key);
  put("code", note.code);
  for (const Detail& detail : note.details) {
    std::visit(
        [&](const auto& value) {
          if constexpr (!std::is_same_v<decltype(value), const std::vector<std::string>&>) put(detail.name, value);
        },
        detail.value);
  }
  push(Kind::end, nullptr);
}

}  // namespace r2lab
