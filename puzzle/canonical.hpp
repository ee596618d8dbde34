// One form for all the puzzles that are the same but for moving cells and renaming digits.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "windoku/puzzle/rules.hpp"

namespace windoku {

/// For each cell, the cell whose content moves there.
using CellPermutation = std::array<Cell, kCellCount>;

Grid permuted(const Grid& grid, const CellPermutation& permutation);

/// Immutable, so threads can share one.
class Canonicalizer {
 public:
  /// Throws std::invalid_argument unless the rules only forbid repeats.
  explicit Canonicalizer(const Rules& rules);

  /// The least of the grid's images under `permutations()` and all relabellings, read row by row with a blank
  /// below 1. Two grids get the same form exactly when one is such an image of the other.
  Grid operator()(const Grid& grid) const;

  /// The rearrangements of rows and columns that keep the rules: all 256 for Windoku, 96 for X and 32 for
  /// Windoku-X. For classic sudoku, the 1,152 of its 3,359,232 that keep opposite lines opposite, and
  /// likewise for any rules that let lines be ordered in very many ways.
  [[nodiscard]] std::span<const CellPermutation> permutations() const { return permutations_; }

 private:
  std::vector<CellPermutation> permutations_;
};

}  // namespace windoku
