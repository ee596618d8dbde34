// Candidate elimination, with no search.
#pragma once

#include "windoku/puzzle/puzzle.hpp"
#include "windoku/puzzle/rules.hpp"
#include "windoku/puzzle/verdict.hpp"

namespace windoku {

/// Each includes those before it.
enum class Deductions {
  singles,            ///< Naked and hidden.
  locked_candidates,  ///< A digit leaves each cell that is a peer of all its places in some house.
  pairs,              ///< Naked and hidden.
};

struct Elimination {
  /// `unique` if it filled the grid, `none` if it met a contradiction, `unknown` if it stalled.
  Status status;
  /// Unless `none`, a puzzle with the same solutions. What was placed is among its clues. It strikes only
  /// candidates of blank cells, and none that a clue in a peer rules out anyway.
  Puzzle left;
  /// The blank cells with just two candidates.
  CellSet two_way_cells;
};

/// Deduces until nothing follows. It uses the houses and pairs alone, and asks the figures only of a full
/// grid.
Elimination eliminate(const Rules& rules, const Puzzle& puzzle, Deductions deductions);

}  // namespace windoku
