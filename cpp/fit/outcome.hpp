#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace r2lab {

/// A named number, flag, word or list that goes with a code.
struct Detail {
  const char* name;
  std::variant<double, int, bool, const char*, std::vector<std::string>, std::vector<int>> value;
};

/// A remark on a usable result.
struct Note {
  const char* code = nullptr;
  std::vector<Detail> details;
};

/// Why there is no result.
using Problem = Note;

/// Adds the rows at fault to a problem: the first as `row`, their `count`, and the first 200 as `rows`.
Problem with_rows(Problem problem, std::vector<int> rows);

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
