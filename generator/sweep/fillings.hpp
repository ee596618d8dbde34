// The ways to put digits in a pattern of cells, up to renaming, so that eight or nine digits show.
//
// Digits are named in the order in which they first appear, and fillings are numbered in dictionary order. A
// twin that agrees on all of a pattern's cells fits just one filling: the one that its own digits spell
// there.
#pragma once

#include <span>
#include <vector>

#include "windoku/generator/sweep/pool.hpp"
#include "windoku/puzzle/cutoff.hpp"

namespace windoku::sweep {

/// One more would have 26 million fillings.
inline constexpr int kMostPatternClues = 13;

struct Pattern {
  std::vector<Cell> cells;
  /// The patterns that it stands for: itself and its images.
  std::uint64_t weight = 1;
  /// As for a Part.
  bool has_free_swap = false;
};

/// The ways to fill so many more cells when `digits` have appeared. Clashes are not left out.
std::uint32_t fillings(int cells, int digits = 0);

/// Twins of the empty grid, as their labels: for each cell, the digit where the two grids agree, and else 0.
class TwinColumns {
 public:
  static constexpr std::size_t kMostTwins = 1 << 16;

  void add(const Twin& twin);
  [[nodiscard]] std::size_t size() const { return labels_.front().size(); }

  /// For each pattern and each of its fillings, whether that fits an image of one of the first `twins`.
  /// Leaves out patterns with a free swap, and some images if it is cut off. The patterns have one size, and
  /// it is quickest if neighbours begin alike.
  [[nodiscard]] std::vector<std::vector<char>> fitted(std::span<const Pattern> patterns, std::size_t twins,
                                                      std::span<const CellPermutation> symmetries,
                                                      const Cutoff& cutoff) const;

 private:
  std::array<std::vector<std::uint8_t>, kCellCount> labels_;
};

}  // namespace windoku::sweep
