// The rule of 45: a house adds up to 45, so cages that nearly fill some houses tell the sum of the cells that
// are left in, or of those that stick out.
#pragma once

#include "windoku/puzzle/figures/diagram.hpp"
#include "windoku/puzzle/rules.hpp"

namespace windoku {

/// It points into the rules that it came from.
struct ImpliedSum {
  std::vector<const House*> houses;  ///< They share no cell.
  /// Figures with a fixed sum, which share no cell: those within the houses or, if `sticks_out`, that cover
  /// them.
  std::vector<const Diagram*> cages;
  bool sticks_out;
  CellSet cells;
  int sum;

  /// It knows which of its cells the rules keep apart.
  [[nodiscard]] Diagram diagram(const Rules& rules) const;
};

/// Over each house, each run of rows or of columns, and each two other houses that a cage joins. Those of
/// fewer houses come first, and no cells come twice.
std::vector<ImpliedSum> rule_of_45(const Rules& rules, int most_cells);

}  // namespace windoku
