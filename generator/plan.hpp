// What a request means for the clue pattern.
#pragma once

#include <bitset>
#include <span>
#include <vector>

#include "windoku/generator/generator.hpp"

namespace windoku {

/// Bit n stands for n clues.
using ClueCounts = std::bitset<kCellCount + 1>;

/// The counts that some choice among the orbits adds up to.
ClueCounts sums_of(std::span<const CellSet> orbits);

struct Plan {
  /// Throws std::invalid_argument, naming the reason and the nearest counts, if no puzzle can meet the
  /// request.
  Plan(const Rules& rules, const Request& request);

  /// The counts that meet the request, ascending.
  std::vector<int> counts;
  /// The orbits that a pattern may take or leave.
  std::vector<CellSet> free_orbits;
  /// The centre, say, is in every half-turn pattern of 15 clues and in none of 14.
  CellSet always_given;
  CellSet never_given;

  /// Requires a cell of a free orbit.
  [[nodiscard]] CellSet orbit_of(Cell cell) const;
  /// How far `clues` is from the nearest allowed count.
  [[nodiscard]] int distance_from_counts(int clues) const;
};

}  // namespace windoku
