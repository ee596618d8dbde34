// What is known of a family's puzzles, narrowed step by step as their singles are chosen.
#pragma once

#include "windoku/generator/sweep/dead_ends.hpp"
#include "windoku/generator/sweep/pool.hpp"

namespace windoku::sweep {

/// For the puzzles that have some singles, and their others in the cells of `pool`.
struct Level {
  CellSet singles;
  Pool pool;  ///< Twins that those singles fit.
  DeadEnds dead_ends;
  /// The puzzles in hand have been tried on so many blocks of the pool, here or at a deeper level.
  std::size_t blocks_tried = 0;

  [[nodiscard]] std::span<const Block> untried_blocks() const { return pool.blocks().subspan(blocks_tried); }
};

/// A stack of levels, each with more singles than the one before. It keeps its memory from base to base.
class Levels {
 public:
  /// Leaves one empty level, for the base alone.
  void reset(const PuzzleFamily& family);

  Level& root() { return levels_.front(); }
  Level& deepest() { return levels_[depth_]; }
  /// Requires a level below the root.
  Level& parent() { return levels_[depth_ - 1]; }

  /// Adds a level for the puzzles that have `singles`, and the rest in `open`. It takes about `twins` twins
  /// from the last, if that has them, and leaves out the cells that would complete a dead end.
  void descend(const Kernel& kernel, CellSet singles, CellSet open, std::uint64_t twins);
  void ascend() { levels_[--depth_].blocks_tried = 0; }

  /// Whether a puzzle of the deepest level fits a twin in the next `most` blocks that it was not tried on.
  [[nodiscard]] bool cover(const Kernel& kernel, CellSet singles, std::size_t most) const;

  /// To each level that has fewer than `most`. Requires the deepest level's singles to fit it.
  void add(const Twin& twin, int most);
  void add_dead_end(CellSet singles);

 private:
  std::array<Level, kSide + 3> levels_;
  int depth_ = 0;
  int singles_ = 0;  // in a whole puzzle
};

}  // namespace windoku::sweep
