#include "windoku/solver/vector/layouts.hpp"

#include <new>

namespace windoku {
namespace {

// Takes one open cell in each row. A layout then has nine cells with no two in a house; each house is checked
// as well, since one that is not part of a partition of the grid, like a diagonal, could still be missed.
void list_layouts(const Rules& rules, int row, CellSet taken, CellSet open, std::vector<CellSet>& layouts) {
  if (row == kSide) {
    for (const House& house : rules.houses()) {
      if (!taken.meets(house.cells)) return;
    }
    layouts.push_back(taken);
    return;
  }
  for (const Cell cell : open& rules.houses()[row].cells) {
    list_layouts(rules, row + 1, taken | CellSet{cell}, open - rules.peers(cell), layouts);
  }
}

}  // namespace

Layouts::Layouts(const Rules& rules, VectorPath path) : sieve_(path.sieve), shelf_(kCellCount * kCellCount) {
  // Lists by pair hold each layout 36 times: 3 MB for Windoku, but 20 MB for classic sudoku, which goes
  // without.
  constexpr std::size_t kMostLayoutsForPairs = 10'000;
  constexpr std::size_t kPairsInLayout = 36;
  constexpr std::size_t kCacheLine = 64;

  std::vector<CellSet> layouts;
  list_layouts(rules, 0, {}, CellSet::all(), layouts);
  all_ = {.in_some = CellSet::all(), .size = static_cast<std::uint32_t>(layouts.size())};
  shelves_pairs_ = layouts.size() <= kMostLayoutsForPairs;
  shelf_end_ = room_for(layouts.size());
  stack_ = room_for(layouts.size()) * (1 + kSide + kPairsInLayout) + room_for(shelf_.size() * kWidestVector);

  // Each frame fixes another cell and copies at most nine lists. Pages that are never touched cost nothing.
  slices_.stride = stack_ + (kCellCount + 2) * kSide * room_for(layouts.size());
  std::size_t bytes = 3 * slices_.stride * sizeof(std::uint32_t) + kCacheLine;
  memory_.reset(std::calloc(bytes, 1));
  void* start = memory_.get();
  if (start == nullptr) throw std::bad_alloc();
  slices_.words = static_cast<std::uint32_t*>(std::align(kCacheLine, bytes - kCacheLine, start, bytes));

  for (std::size_t slice = 0; slice < 3; ++slice) {
    for (std::size_t index = 0; index < layouts.size(); ++index) {
      slices_.words[slice * slices_.stride + index] =
          static_cast<std::uint32_t>(layouts[index].bits() >> 32 * slice);
    }
  }
}

const LayoutList& Layouts::through(CellSet cells) {
  const Cell first = cells.first();
  const LayoutList& through_first = shelved(first, first, all_);
  if (cells.is_single() || !shelves_pairs_) return through_first;
  return shelved(first, (cells - CellSet{first}).first(), through_first);
}

const LayoutList& Layouts::shelved(Cell first, Cell second, const LayoutList& source) {
  LayoutList& list = shelf_[first.index() * kCellCount + second.index()];
  if (list.first == 0) {
    list = source;
    sieve_(slices_, list, shelf_end_, CellSet{first, second}, CellSet());
    shelf_end_ += room_for(list.size);
  }
  return list;
}

}  // namespace windoku
