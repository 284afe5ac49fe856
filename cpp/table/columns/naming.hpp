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

/// "Bedtime", "Start" or "時刻", but not "Time", which may be how long something took.
bool names_a_time_of_day(Text name);

/// "Duration", "Lap time" or "所要時間".
bool names_a_duration(Text name);

/// "Datum" or "Day", but not "Time".
bool names_a_day(Text name);

/// "Month" or "Quarter ending".
bool names_a_month(Text name);

/// "Year" or "FY", but not "Day of year".
bool names_a_year(Text name);

/// "month", "dd" or "時".
bool names_part_of_a_date(Text name);

/// "σ_V", "sd", "V err" or "±".
bool names_an_uncertainty(Text name);

/// "Error", "Max error" or "σ", which may as well be what was measured.
bool may_name_a_result(Text name);

/// "σ_V", "u(V)" or "V err" beside "V", and "SD" beside "Mean".
bool names_uncertainty_of(Text name, Text other);

/// "σ (s)" or "Standard error", which do not say of what.
bool names_a_bare_uncertainty(Text name);

/// Whether an uncertainty may be in a column's unit: not "σ_T (ms)" or "σ (%)" beside "T (s)".
bool may_share_unit(Text uncertainty, Text other);

/// "ΔL" or "dL" beside "L", which is either its change or its uncertainty.
bool names_change_of(Text name, Text other);

/// "x", "X1" or "x (cm)".
bool is_named(Text name, WordList letter);

}  // namespace r2lab::table
