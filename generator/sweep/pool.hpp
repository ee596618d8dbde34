// Pairs of solutions, kept to settle puzzles without the solver.
#pragma once

#include <vector>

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

Clues clues_of(const Grid& grid);

/// Twins, as the kernel's labels for some of the cells.
class Pool {
 public:
  explicit Pool(CellSet cells = CellSet::all()) { reset(cells); }

  /// Empties it. The labels of other cells than these mean nothing from now on.
  void reset(CellSet cells);

  /// For singles beyond those in `chosen`, which must fit the twin.
  void add(const Twin& twin, CellSet chosen = {});
  /// As Kernel::pack.
  void add(const Kernel& kernel, const Block& block, const Clues& clues,
           const CellPermutation& symmetry = kCells);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
  [[nodiscard]] CellSet cell_set() const { return cell_set_; }
  [[nodiscard]] std::size_t full_blocks() const { return size_ / kTwinsInBlock; }
  /// All 0 if the pool is empty.
  [[nodiscard]] const Block& first_block() const;
  [[nodiscard]] std::span<const Block> blocks() const {
    return std::span(blocks_).first((size_ + kTwinsInBlock - 1) / kTwinsInBlock);
  }

 private:
  void make_room();

  std::vector<Cell> cells_;
  CellSet cell_set_;
  std::vector<Block> blocks_;  // 0 from `size_` to the end of its block
  int size_ = 0;
};

}  // namespace windoku::sweep
