// Turns C++ results into plain JavaScript data, which owns no memory of the module's.
#pragma once

#include <emscripten/val.h>

#include <optional>
#include <ranges>
#include <string_view>

#include "fit/outcome.hpp"
#include "metrics/statistic.hpp"

namespace r2lab::wasm {

using emscripten::val;

val string_to_js(std::string_view utf8);

/// A typed array, copied in one step. The view is used at once, because memory that grows leaves it empty.
template <class Values>
val typed_array(const Values& values) {
  return val(emscripten::typed_memory_view(values.size(), values.data())).call<val>("slice");
}

/// The fields of one result that have no value, grouped by reason.
class UndefinedFields {
 public:
  void add(Reason reason, const char* field);
  /// Adds a note for each reason, if the result has `notes`.
  void note_in(const val& result) const;

 private:
  struct Group {
    const char* code;
    std::vector<std::string> fields;
  };
  std::vector<Group> groups_;
};

/// Fills one JavaScript object. A struct can cross once this namespace has a `describe(Fields&, const Struct&)`.
class Fields {
 public:
  explicit Fields(UndefinedFields& undefined) : undefined_(undefined) {}

  template <class Value>
  void operator()(const char* name, const Value& value) {
    object_.set(name, convert(name, value));
  }

  /// A typed array. A `reason` says why it is all NaN.
  template <class Values>
  void array(const char* name, const Values& values, Reason reason = undefined::not_applicable) {
    object_.set(name, typed_array(values));
    undefined_.add(reason, name);
  }

  /// An object within this one, which has no struct of its own: `fill` is given its fields.
  template <class Fill>
  void object(const char* name, Fill fill) {
    Fields inner(undefined_);
    fill(inner);
    object_.set(name, inner.object_);
  }

  /// `name` is the field that holds the value, for a note on why it is undefined.
  template <class Value>
  val convert(const char* name, const Value& value) {
    if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, val>) {
      return val(value);
    } else if constexpr (std::is_enum_v<Value>) {
      return val(name_of(value));
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
      return string_to_js(value);
    } else if constexpr (std::ranges::range<Value>) {
      val list = val::array();
      int index = 0;
      for (const auto& item : value) list.set(index++, convert(name, item));
      return list;
    } else {
      Fields inner(undefined_);
      describe(inner, value);
      return inner.object_;
    }
  }

  template <class Value>
  val convert(const char* name, const std::optional<Value>& value) {
    return value ? convert(name, *value) : val::null();
  }

  template <class... Choices>
  val convert(const char* name, const std::variant<Choices...>& value) {
    return std::visit([&](const auto& chosen) { return convert(name, chosen); }, value);
  }

  val convert(const char* name, const Statistic& statistic);

 private:
  val object_ = val::object();
  UndefinedFields& undefined_;
};

void describe(Fields& put, const Note& note);

template <class Result>
val to_js(const Result& result) {
  UndefinedFields undefined;
  val converted = Fields(undefined).convert("", result);
  undefined.note_in(converted);
  return converted;
}

/// `{ problem }`, which `answer` in web/engine/bridge.ts throws. Throwing from here would skip C++ destructors.
val refusal(const Problem& problem);

template <class Result>
val to_js(const Outcome<Result>& outcome) {
  return outcome ? to_js(*outcome) : refusal(outcome.problem());
}

}  // namespace r2lab::wasm
