// Turns JavaScript arguments into C++ values. web/engine has checked their types and ranges.
#pragma once

#include <emscripten/val.h>

#include <algorithm>
#include <cassert>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace r2lab::wasm {

using emscripten::val;

std::string string_from_js(const val& text);

/// A typed array, copied in one step. Empty for `undefined`.
std::vector<double> column_from_js(const val& values);

/// The choice that has this name.
template <class Choice>
Choice named(const val& name, std::initializer_list<std::pair<std::string_view, Choice>> choices) {
  const std::string wanted = string_from_js(name);
  const auto found = std::ranges::find_if(choices, [&](const auto& choice) { return choice.first == wanted; });
  assert(found != choices.end());
  return found->second;
}

/// Each `read` sets its target, or leaves it alone when given `undefined`. This one is for numbers, flags and strings.
template <class Value>
void read(const val& given, Value& target) {
  if (given.isUndefined()) return;
  if constexpr (std::is_same_v<Value, std::string>) {
    target = string_from_js(given);
  } else {
    target = given.as<Value>();
  }
}

template <class Value>
void read(const val& given, std::optional<Value>& target) {
  if (!given.isUndefined()) read(given, target.emplace());
}

template <class Item>
void read(const val& given, std::vector<Item>& target) {
  if (given.isUndefined()) return;
  target.resize(given["length"].as<std::size_t>());
  for (std::size_t i = 0; i < target.size(); ++i) read(given[i], target[i]);
}

/// From an object's own properties.
template <class Value, class Order>
void read(const val& given, std::map<std::string, Value, Order>& target) {
  if (given.isUndefined()) return;
  for (const val& name : val::global("Object").call<val>("keys", given))
    read(given[name], target[string_from_js(name)]);
}

/// An enum, by its place in the list of its names.
template <class Enum, class Names>
void read(const val& given, Enum& target, const Names& names) {
  if (!given.isUndefined()) target = static_cast<Enum>(std::ranges::find(names, string_from_js(given)) - names.begin());
}

template <class Enum, class Names>
void read(const val& given, std::optional<Enum>& target, const Names& names) {
  if (!given.isUndefined()) read(given, target.emplace(), names);
}

}  // namespace r2lab::wasm
