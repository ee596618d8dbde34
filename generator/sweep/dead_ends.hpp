// Sets of singles that leave a base no solution, as does any set that includes one.
#pragma once

#include <vector>

#include "windoku/generator/sweep/family.hpp"
#include "windoku/generator/sweep/kernel.hpp"
#include "windoku/puzzle/rules.hpp"

namespace windoku::sweep {

/// Those that are known. They are kept for some chosen singles, as the cells that each still lacks.
class DeadEnds {
 public:
  void add(CellSet lacking) { lacks_.push_back({lacking, lacking.size()}); }
  void clear() { lacks_.clear(); }
  /// Becomes those of `all` that `chosen` and `more` cells of `open` can complete.
  void select(const DeadEnds& all, CellSet chosen, CellSet open, int more);

  /// The cells that complete one by themselves. All, if one is complete.
  [[nodiscard]] CellSet fatal_cells() const;
  [[nodiscard]] bool any_within(CellSet singles) const;
  /// Moves to the front those triples of `cells`, which ascend, that complete none that lacks two or three.
  /// Returns how many they are.
  [[nodiscard]] std::size_t keep_alive(std::span<const Cell> cells, std::span<Triple> triples) const;

 private:
  struct Lack {
    CellSet cells;
    int size;
  };

  std::vector<Lack> lacks_;
};

/// Fills in the cells that have one digit left, to see whether that leaves a cell with none. That finds many
/// dead ends far sooner than the solver.
class NakedSingles {
 public:
  NakedSingles(const Rules& rules, const PuzzleFamily& family);

  [[nodiscard]] bool refute(CellSet singles) const;

 private:
  Rules rules_;
  DigitSet unused_digits_;
  CellSet blank_;                      // in the base
  std::array<CellSet, kSide> places_;  // that the base leaves to each digit
};

}  // namespace windoku::sweep
