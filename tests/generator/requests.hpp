// Checks a generated puzzle against its whole request, by the public calls alone.
#pragma once

#include "windoku/generator/generator.hpp"

namespace windoku::test {

/// Generates with the vector search, and checks with CaDiCaL and `rate`.
Generated expect_met(const Rules& rules, const Request& request, std::uint64_t number = 0);

void expect_refused(const Rules& rules, const Request& request, const std::string& words);

inline Request exactly(int clues, Symmetry symmetry = Symmetry::none, bool minimal = false) {
  return {.clues = ClueRange{clues, clues}, .symmetry = symmetry, .minimal = minimal};
}

/// The cells at which 81 characters have no dot.
CellSet cells_of(std::string_view drawing);

inline constexpr std::string_view kHeart =
    "........."
    ".##...##."
    "#..#.#..#"
    "#...#...#"
    "#.......#"
    ".#.....#."
    "..#...#.."
    "...#.#..."
    "....#....";

}  // namespace windoku::test
