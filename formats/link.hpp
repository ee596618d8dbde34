// Links that open a puzzle, with its windows, on f-puzzles or SudokuPad.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "windoku/puzzle/rules.hpp"

namespace windoku {

std::string fpuzzles_link(const Grid& puzzle, const Rules& rules, std::string_view title);
std::string sudokupad_link(const Grid& puzzle, const Rules& rules, std::string_view title);

/// The JSON in a link of either kind, which is empty if the link is damaged or holds more than `limit`.
/// Nothing for any other line.
std::optional<std::string> unpack_link(std::string_view line, std::size_t limit);

}  // namespace windoku
