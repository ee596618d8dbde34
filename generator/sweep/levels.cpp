#include "windoku/generator/sweep/levels.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace windoku::sweep {

void Levels::reset(const PuzzleFamily& family) {
  depth_ = 0;
  singles_ = family.singles;
  root().pool.reset(~family.base.filled_cells());
  root().dead_ends.clear();
  root().blocks_tried = 0;
}

void Levels::descend(const Kernel& kernel, CellSet singles, CellSet open, std::uint64_t twins) {
  Level& above = deepest();
  Level& level = levels_.at(++depth_);
  const CellSet added = singles - above.singles;
  level.singles = singles;
  level.blocks_tried = 0;
  level.dead_ends.select(above.dead_ends, added, open, singles_ - singles.size());
  level.pool.reset(open - level.dead_ends.fatal_cells());
  if (level.pool.cells().empty()) return;

  // A cell that `above` left out has no labels there, but it is fatal here too.
  assert(above.pool.cell_set().includes(added | level.pool.cell_set()));
  const Clues clues{CellList(added)};
  for (const Block& block : above.pool.blocks()) {
    if (std::cmp_greater_equal(level.pool.size(), twins)) break;
    level.pool.add(kernel, block, clues);
    ++above.blocks_tried;
  }
  above.blocks_tried = std::min(above.blocks_tried, above.pool.full_blocks());
}

bool Levels::cover(const Kernel& kernel, CellSet singles, std::size_t most) const {
  assert(levels_[depth_].pool.cell_set().includes(singles - levels_[depth_].singles));
  for (int depth = depth_; depth >= 0 && most > 0; --depth) {
    const Level& level = levels_[depth];
    const std::size_t count = std::min(most, level.untried_blocks().size());
    if (kernel.covers(level.untried_blocks().first(count), CellList(singles - level.singles))) return true;
    most -= count;
  }
  return false;
}

void Levels::add(const Twin& twin, int most) {
  for (Level& level : std::span(levels_).first(depth_ + 1)) {
    if (level.pool.size() < most) level.pool.add(twin, level.singles);
  }
}

void Levels::add_dead_end(CellSet singles) {
  for (Level& level : std::span(levels_).first(depth_ + 1)) level.dead_ends.add(singles - level.singles);
}

}  // namespace windoku::sweep
