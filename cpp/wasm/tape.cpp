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
    if (detail.name == nullptr) continue;
    const Kind kinds[] = {Kind::number, Kind::flag, Kind::word};
    push(kinds[static_cast<int>(detail.kind)], detail.name, detail.number, detail.word);
  }
  push(Kind::end, nullptr);
}

}  // namespace r2lab
