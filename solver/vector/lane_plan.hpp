// What the lanes, which solve many puzzles at once, need to know of the rules.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "windoku/puzzle/rules.hpp"

namespace windoku {

using NineCells = std::array<Cell, kSide>;

/// Three rows or columns that three other houses share out, such as boxes or windows. Each line meets each of
/// those houses in a triad.
struct Band {
  /// The index of a cell is the sum of one of each.
  std::array<std::size_t, 3> lines;
  std::array<std::size_t, kSide> places;  ///< Triad by triad.
};

struct LanePlan {
  /// Whether the rules are houses alone.
  static bool fits(const Rules& rules) { return rules.only_forbid_repeats() && rules.pairs().empty(); }
  /// Requires rules that fit.
  explicit LanePlan(const Rules& stated);

  std::vector<Band> bands;
  /// Where singles are looked for: the houses of no band, and last the rows. The bands pass a row's singles
  /// on to their other houses.
  std::vector<NineCells> houses;
};

}  // namespace windoku
