// Seeded puzzles for property tests.
#pragma once

#include "windoku/puzzle/canonical.hpp"
#include "windoku/puzzle/random.hpp"

namespace windoku::test {

/// The grid moved by `permutation`, with its digits renamed at random.
inline Grid disguised(const Grid& grid, const CellPermutation& permutation, Random& random) {
  std::array<Digit, kSide> names = kDigits;
  random.shuffle(names);
  Grid image;
  for (const auto [cell, digit] : permuted(grid, permutation).clues())
    image.place(cell, names[digit.index()]);
  return image;
}

}  // namespace windoku::test
