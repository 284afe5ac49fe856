#pragma once

#include "table/text/text.hpp"

/// What a column's name says that it holds.
namespace r2lab::table {

/// "Student ID", "No." or "地域コード".
bool names_an_identifier(Text name);

/// "Trial", "Run no." or "Group", but not "Sample mass" or "Trial 2".
bool names_a_count(Text name);

/// "Sample weight" or "n", which count rows only if their values do.
bool may_name_a_count(Text name);

/// "t (s)", "Time (s) Run 1" or "decimal date", but not "Reaction time" or "T (s)", which are measured.
bool names_a_time(Text name);

/// "month", "dd" or "時".
bool names_part_of_a_date(Text name);

/// "σ_V", "sd", "V err" or "±".
bool names_an_uncertainty(Text name);

/// Whether a name is that of another column with a mark such as "σ_", "Δ" or "d" before it, or "err" after it.
bool names_uncertainty_of(Text name, Text other);

/// "x", "X1" or "x (cm)".
bool is_named(Text name, Text letter);

}  // namespace r2lab::table
