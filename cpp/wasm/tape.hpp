#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "fit/outcome.hpp"
#include "metrics/statistic.hpp"

namespace r2lab {

/// A result laid out in memory for web/engine/tape.ts to build in one sweep. Setting each property through
/// `emscripten::val` would cost more than a small fit.
class Tape {
 public:
  /// Numbered as in tape.ts.
  enum class Kind { number, flag, word, undefined, object, list, end, float64s, uint32s, uint8s, problem, reason };

  struct Entry {
    Kind kind;
    /// A static string; null for an item of a list.
    const char* key;
    /// A static string or the start of an array.
    const void* data;
    /// A number, a flag or the length of an array.
    double number;
  };

  /// Frees the last result.
  void clear();
  [[nodiscard]] std::uintptr_t address() const { return reinterpret_cast<std::uintptr_t>(entries_.data()); }

  void push(Kind kind, const char* key, double number = 0, const void* data = nullptr);

  void put(const char* key, double value) { push(Kind::number, key, value); }
  void put(const char* key, int value) { push(Kind::number, key, value); }
  void put(const char* key, bool value) { push(Kind::flag, key, value ? 1 : 0); }
  void put(const char* key, const char* word) { push(Kind::word, key, 0, word); }
  void put(const char* key, const Statistic& statistic);
  void put(const char* key, const Note& note, Kind kind = Kind::object);
  /// Says why a typed array is all NaN, if `cause` is undefined.
  void explain(const char* key, const Statistic& cause) {
    if (!cause) push(Kind::reason, key, 0, cause.reason().code);
  }

  template <class Item>
  void put(const char* key, const std::vector<Item>& items) {
    push(Kind::list, key);
    for (const Item& item : items) put(nullptr, item);
    push(Kind::end, nullptr);
  }

  template <class Value>
  void put(const char* key, const std::optional<Value>& value) {
    value ? put(key, *value) : put(key, Statistic());
  }

  /// A struct, by its `write` in results.hpp.
  template <class Result>
  void put(const char* key, const Result& result) {
    push(Kind::object, key);
    write(*this, result);
    push(Kind::end, nullptr);
  }

  /// Typed arrays. They are copied straight from where they lie, so they must live until the tape is read.
  void array(const char* key, Column values) { push(Kind::float64s, key, count_of(values), values.data()); }
  void array(const char* key, std::span<const std::uint32_t> values) {
    push(Kind::uint32s, key, count_of(values), values.data());
  }
  void array(const char* key, std::span<const std::uint8_t> values) {
    push(Kind::uint8s, key, count_of(values), values.data());
  }

  /// Keeps a result alive until the next `clear`.
  template <class Result>
  const Result& keep(Result result) {
    kept_ = {new Result(std::move(result)), [](const void* kept) { delete static_cast<const Result*>(kept); }};
    return *static_cast<const Result*>(kept_.get());
  }

 private:
  std::vector<Entry> entries_;
  std::unique_ptr<const void, void (*)(const void*)> kept_{nullptr, nullptr};
};

}  // namespace r2lab
