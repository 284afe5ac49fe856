#pragma once

#include <optional>

#include "table/text/text.hpp"

/// The time that a serial monitor or a logger puts before each line, set off in another way than the cells are.
namespace r2lab::table {

struct Stamp {
  Text time;
  Text rest;  ///< Of the line.
};

/// Of "14:02:11 -> 310,1.52", "[14:02:11] 310,1.52" or "03/14/2024 09:00:00 20.5, 20.1".
std::optional<Stamp> stamp_of(Text line);

/// Whether most of a text's first lines have one.
bool has_stamps(Text text);

}  // namespace r2lab::table
