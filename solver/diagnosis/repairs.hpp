// The single slips of the hand that could have broken a puzzle.
#pragma once

#include <optional>
#include <vector>

#include "windoku/solver/search.hpp"

namespace windoku {

/// With both parts, a clue gets another digit or moves to another cell.
struct Repair {
  std::optional<Placement> removed;
  std::optional<Placement> added;

  [[nodiscard]] bool is_move() const { return removed && added && removed->cell != added->cell; }
  [[nodiscard]] Grid applied_to(Grid puzzle) const;
};

/// Every way to make a puzzle with no solution unique by giving one clue another digit, moving it to the next
/// cell, or removing it; the likeliest slip first. `suspects` are clues that have no solution together.
std::vector<Repair> find_repairs(Search& search, const Grid& puzzle, CellSet suspects, const Cutoff& cutoff);

/// Likewise for a puzzle with several solutions, by giving one clue another digit.
std::vector<Repair> find_changes(Search& search, const Grid& puzzle, const Cutoff& cutoff);

}  // namespace windoku
