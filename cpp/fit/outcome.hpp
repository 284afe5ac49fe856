#pragma once

#include <array>
#include <utility>

namespace r2lab {

/// A named number, flag or word that goes with a code.
struct Detail {
  enum class Kind { number, flag, word };

  Detail() = default;
  Detail(const char* name, double value) : name(name), number(value) {}
  Detail(const char* name, int value) : name(name), number(value) {}
  Detail(const char* name, bool value) : name(name), kind(Kind::flag), number(value ? 1 : 0) {}
  Detail(const char* name, const char* value) : name(name), kind(Kind::word), word(value) {}

  const char* name = nullptr;
  Kind kind = Kind::number;
  double number = 0;
  const char* word = nullptr;
};

/// A remark on a usable result. Unused details have no name.
struct Note {
  const char* code = nullptr;
  std::array<Detail, 3> details{};
};

/// Why there is no result.
using Problem = Note;

/// A value, or the problem that prevented it.
template <class T>
class Outcome {
 public:
  Outcome(T value) : value_(std::move(value)) {}
  Outcome(const Problem& problem) : problem_(problem) {}

  explicit operator bool() const { return problem_.code == nullptr; }
  T& operator*() { return value_; }
  const T& operator*() const { return value_; }
  T* operator->() { return &value_; }
  const T* operator->() const { return &value_; }
  [[nodiscard]] const Problem& problem() const { return problem_; }

 private:
  T value_{};
  Problem problem_;
};

}  // namespace r2lab
