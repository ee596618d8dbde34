// Links that open a puzzle on f-puzzles or SudokuPad, with its rules, marks, note and any solution.
#pragma once

#include <string>

#include "windoku/formats/write/report.hpp"

namespace windoku {

/// Both require a puzzle whose marks leave each cell a digit, and rules with nothing `unclear_in_link`.
std::string fpuzzles_link(const Report& report);
std::string sudokupad_link(const Report& report);

}  // namespace windoku
