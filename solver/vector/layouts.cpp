#include "windoku/solver/vector/layouts.hpp"

#include <algorithm>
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

  std::vector<CellSet> layouts;
  list_layouts(rules, 0, {}, CellSet::all(), layouts);
  all_ = {.in_some = CellSet::all(), .size = static_cast<std::uint32_t>(layouts.size())};
  shelves_pairs_ = layouts.size() <= kMostLayoutsForPairs;
  shelf_end_ = room_for(layouts.size());
  stack_ = room_for(layouts.size()) * (1 + kSide + (shelves_pairs_ ? kPairsInLayout : 0)) +
           room_for(shelf_.size() * kWidestVector);
  make_room(stack_ + 4 * room_for(layouts.size()));
  for (std::size_t slice = 0; slice < 3; ++slice) {
    for (std::size_t index = 0; index < layouts.size(); ++index) {
      slices_.words[slice * slices_.stride + index] =
          static_cast<std::uint32_t>(layouts[index].bits() >> 32 * slice);
    }
  }
}

// calloc, since pages that are never touched then cost nothing.
void Layouts::make_room(std::size_t stride) {
  constexpr std::size_t kCacheLine = 64;
  std::size_t bytes = 3 * stride * sizeof(std::uint32_t) + kCacheLine;
  std::unique_ptr<void, Free> memory(std::calloc(bytes, 1));
  void* start = memory.get();
  if (start == nullptr) throw std::bad_alloc();
  auto* const words = static_cast<std::uint32_t*>(std::align(kCacheLine, bytes - kCacheLine, start, bytes));
  for (std::size_t slice = 0; memory_ && slice < 3; ++slice) {
    const std::uint32_t* const from = slices_.words + slice * slices_.stride;
    std::copy_n(from, shelf_end_, words + slice * stride);  // the rest of the shelf is empty
    std::copy(from + stack_, from + slices_.stride, words + slice * stride + stack_);
  }
  memory_ = std::move(memory);
  slices_ = {words, stride};
}

void Layouts::prefetch(CellSet required) {
  if (!shelves_pairs_ || required.empty() || required.is_single()) return;
  const Shelved shelved = through(required);
  for (std::size_t at = shelved.first; at < shelved.first + shelved.size; at += kWidestVector) {
#pragma GCC unroll 3
    for (std::size_t slice = 0; slice < 3; ++slice)
      __builtin_prefetch(slices_.words + slice * slices_.stride + at);
  }
}

Layouts::Shelved Layouts::through(CellSet cells) {
  const Cell first = cells.first();
  const CellSet others = cells - CellSet{first};
  const Cell second = others.empty() || !shelves_pairs_ ? first : others.first();
  Shelved& shelved = shelf_[first.index() * kCellCount + second.index()];
  if (shelved.first == 0) {
    shelved = shelve({first, second}, first == second ? Shelved{all_.first, all_.size} : through({first}));
  }
  return shelved;
}

Layouts::Shelved Layouts::shelve(CellSet cells, Shelved source) {
  LayoutList list{.first = source.first, .size = source.size};
  sieve_(slices_, list, shelf_end_, cells, CellSet());
  shelf_end_ += room_for(list.size);
  return {list.first, list.size};
}

}  // namespace windoku
