// Figures as data, from which a front end draws, checks and sets them without knowing a kind. docs/api.md has
// the keys.
#pragma once

#include "windoku/formats/write/report.hpp"
#include "windoku/puzzle/rules.hpp"

namespace windoku::service {

/// Adds `figures`, the `diagrams` that they share, their `kinds` and `margins`.
void add_figures(const Rules& rules, Json& record);

/// All that there are.
Json figure_kinds_json();

}  // namespace windoku::service
