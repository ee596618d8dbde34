#include "windoku/generator/sweep/pool.hpp"

#include <algorithm>
#include <stdexcept>

namespace windoku::sweep {
namespace {

std::array<CellSet, kSide> checked_layouts(const Rules& rules, const Grid& base, const Grid& solution) {
  std::array<CellSet, kSide> layouts;
  for (const Cell cell : kCells) {
    const std::optional<Digit> digit = solution[cell];
    if (!digit || (base[cell] && base[cell] != digit) || layouts[digit->index()].meets(rules.peers(cell))) {
      throw std::invalid_argument("a grid of the pool does not solve the base: " + solution.to_string());
    }
    layouts[digit->index()].insert(cell);
  }
  return layouts;
}

}  // namespace

Twin::Twin(const Rules& rules, const Grid& base, const Grid& one, const Grid& other)
    : places_(checked_layouts(rules, base, one)) {
  const auto other_layouts = checked_layouts(rules, base, other);
  if (std::ranges::is_permutation(places_, other_layouts)) {
    throw std::invalid_argument("a grid of the pool is repeated: " + one.to_string());
  }
  for (int digit = 0; digit < kSide; ++digit) places_[digit] &= other_layouts[digit];
  for (const Cell cell : base.filled_cells()) places_[base[cell]->index()] = {};
}

Clues clues_of(const Grid& grid) {
  std::array<std::optional<Cell>, kSide> first_of;
  CellSet firsts;
  std::vector<std::pair<Cell, Cell>> repeats;
  for (const auto [cell, digit] : grid.clues()) {
    std::optional<Cell>& first = first_of[digit.index()];
    if (first) repeats.emplace_back(*first, cell);
    first = first.value_or(cell);
    firsts.insert(*first);
  }
  return {CellList(firsts), repeats};
}

void Pool::reset(CellSet cells) {
  cell_set_ = cells;
  cells_.clear();
  for (const Cell cell : cells) cells_.push_back(cell);
  size_ = 0;
}

const Block& Pool::first_block() const {
  static constexpr Block kNoTwins{};
  return size_ == 0 ? kNoTwins : blocks_.front();
}

void Pool::make_room() { blocks_.resize(std::max(blocks_.size(), full_blocks() + 2)); }

void Pool::add(const Twin& twin, CellSet chosen) {
  make_room();
  Block& block = blocks_[full_blocks()];
  if (size_ % kTwinsInBlock == 0) block = {};
  const int word = size_ % kTwinsInBlock / 64;
  for (const Digit digit : kDigits) {
    const CellSet places = twin.places()[digit.index()];
    if (places.meets(chosen)) continue;
    for (const Cell cell : places& cell_set_) {
      for (int bit = 0; bit < 4; ++bit) {
        block[cell.index()][bit].words[word] |= static_cast<std::uint64_t>(digit.value() >> bit & 1)
                                                << size_ % 64;
      }
    }
  }
  ++size_;
}

void Pool::add(const Kernel& kernel, const Block& block, const Clues& clues,
               const CellPermutation& symmetry) {
  make_room();
  size_ = kernel.pack(block, symmetry, clues, cells_, blocks_.data(), size_);
}

}  // namespace windoku::sweep
