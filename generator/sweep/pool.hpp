// What the solver has shown about one base so far, kept to settle other puzzles without it.
#pragma once

#include <vector>

#include "windoku/generator/sweep/family.hpp"
#include "windoku/generator/sweep/kernel.hpp"
#include "windoku/puzzle/rules.hpp"

namespace windoku::sweep {

/// Two solutions of a base that differ by more than the names of their digits.
///
/// Singles fit the twin if they lie where the two agree, on different digits that are none of the base's. One
/// renaming then makes both of them solutions of the puzzle.
class Twin {
 public:
  /// Throws std::invalid_argument unless both grids keep the rules and the base, and neither is the other or
  /// a renaming of it.
  Twin(const Rules& rules, const Grid& base, const Grid& one, const Grid& other);

  /// For each digit, the cells where both grids have it. None for the base's digits.
  [[nodiscard]] const std::array<CellSet, kSide>& places() const { return places_; }

 private:
  std::array<CellSet, kSide> places_;
};

/// Twins, as the kernel's labels.
class Pool {
 public:
  /// For singles beyond those in `chosen`, which must fit the twin.
  void add(const Twin& twin, CellSet chosen = {});

  /// Becomes the twins of `whole` that `chosen` fit, for more singles in `cells` only. Twins that are added
  /// later come after the first `front` blocks.
  void pack(const Kernel& kernel, const Pool& whole, CellSet chosen, std::span<const Cell> cells,
            std::size_t front);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] std::span<const Block> blocks() const {
    return std::span(blocks_).first((size_ + kTwinsInBlock - 1) / kTwinsInBlock);
  }

 private:
  std::vector<Block> blocks_;  // all 0 beyond `size_`
  int size_ = 0;
  CellSet cells_ = CellSet::all();  // the others are all 0
};

/// Sets of singles that leave the base no solution, as does any set that includes one.
class DeadEnds {
 public:
  DeadEnds(const Rules& rules, const Family& family);

  /// Requires a cell.
  void add(CellSet singles);
  [[nodiscard]] bool any_within(CellSet singles) const;
  /// Whether filling the cells that have one digit left leads to a cell with none. That finds most of the
  /// dead ends that need every single, far sooner than the solver.
  [[nodiscard]] bool is_plain(CellSet singles) const;

 private:
  Rules rules_;
  DigitSet unused_digits_;
  CellSet blank_;                      // in the base
  std::array<CellSet, kSide> places_;  // that the base leaves to each digit
  // Filed under their first two cells. One cell is a pair with itself.
  std::vector<std::vector<CellSet>> sets_{kCellCount * kCellCount};
  std::array<CellSet, kCellCount> seconds_;
};

}  // namespace windoku::sweep
