// Cages, lines, dots and outside clues as f-puzzles' JSON.
#pragma once

#include <span>

#include "windoku/formats/write/report.hpp"

namespace windoku {

/// ["R1C1","R1C2"].
Json link_names(std::span<const Cell> cells);

/// Adds it to its kind's list, with any drawing that the sites need to show it.
void add_link_figure(const Figure& figure, Json& fields);

}  // namespace windoku
