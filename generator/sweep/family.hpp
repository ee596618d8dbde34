// A puzzle is a base, which is the clues whose digit is given more than once, and singles: clues whose digit
// is given once. Up to renaming, the singles are just a set of cells.
#pragma once

#include <cstdint>

#include "windoku/puzzle/grid.hpp"

namespace windoku::sweep {

/// All the puzzles that add so many singles to a base.
struct PuzzleFamily {
  Grid base;
  int singles = 0;

  /// The family that holds `puzzle`.
  static PuzzleFamily of(const Grid& puzzle);

  /// The digits that the base uses.
  [[nodiscard]] DigitSet digits() const;
  /// The base, with the unused digits in `cells` in ascending order. Requires enough of them.
  [[nodiscard]] Grid puzzle(CellSet cells) const;
};

/// The number of ways to take `some` of `all` things. Requires `some` <= 12.
std::uint64_t binomial(int all, int some);

}  // namespace windoku::sweep
