#pragma once

#include <span>

/// What the steps between a column's values say about where they come from. Missing values are passed over.
namespace r2lab::table {

/// Whether three steps in four go one way, as time does even where it starts again for each run.
bool mostly_runs_one_way(std::span<const double> values);

/// Whether the values mostly run one way, and three in four of the steps that way differ from the first step by no
/// more than a share `slack` of it. One step alone tells nothing.
bool has_even_steps(std::span<const double> values, double slack = 1e-6);

/// Whether someone chose the values: they go in even steps, or one way by a fixed factor or through round numbers.
bool looks_chosen(std::span<const double> values);

}  // namespace r2lab::table
