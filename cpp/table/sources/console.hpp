#pragma once

#include "table/text/text.hpp"

namespace r2lab::table {

/// A command after R's, MATLAB's or Python's prompt.
bool is_prompt(Text line);

/// Bytes of the "## " or "#> " that knitr and reprex put before each line of a print, or 0.
size_t margin_length(Text line);

/// Whether a text is such a print, perhaps under a few lines of code. In any other, these marks start comments.
bool has_margin(Text text);

}  // namespace r2lab::table
