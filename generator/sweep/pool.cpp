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

void Pool::add(const Twin& twin, CellSet chosen) {
  if (size_ / kTwinsInBlock == std::ssize(blocks_)) blocks_.emplace_back();
  Block& block = blocks_[size_ / kTwinsInBlock];
  const int word = size_ % kTwinsInBlock / 64;
  for (const Digit digit : kDigits) {
    const CellSet places = twin.places()[digit.index()];
    if (places.meets(chosen)) continue;
    for (const Cell cell : places& cells_) {
      for (int bit = 0; bit < 4; ++bit) {
        block[cell.index()][bit].words[word] |= static_cast<std::uint64_t>(digit.value() >> bit & 1)
                                                << size_ % 64;
      }
    }
  }
  ++size_;
}

void Pool::pack(const Kernel& kernel, const Pool& whole, CellSet chosen, std::span<const Cell> cells,
                std::size_t front) {
  for (std::size_t block = 0; block < blocks().size(); ++block) {
    for (const Cell cell : cells_) blocks_[block][cell.index()] = {};
  }
  cells_ = {};
  for (const Cell cell : cells) cells_.insert(cell);
  blocks_.resize(std::max(blocks_.size(), whole.blocks().size() + front + 1));
  size_ = std::max(kernel.pack(whole.blocks(), chosen, cells, blocks_.data()),
                   static_cast<int>(front) * kTwinsInBlock);
}

DeadEnds::DeadEnds(const Rules& rules, const Family& family)
    : rules_(rules), unused_digits_(~family.digits()), blank_(~family.base.filled_cells()) {
  places_.fill(blank_);
  for (const auto [cell, digit] : family.base.clues()) places_[digit.index()] -= rules.peers(cell);
}

bool DeadEnds::is_plain(CellSet singles) const {
  std::array<CellSet, kSide> places = places_;
  auto digit = unused_digits_.begin();
  for (const Cell cell : singles) places[(*digit++).index()] -= rules_.peers(cell);
  for (CellSet blank = blank_ - singles;;) {
    CellSet once;
    CellSet twice;
    for (const CellSet cells : places) {
      twice |= once & cells;
      once |= cells;
    }
    if (!once.includes(blank)) return true;
    if (twice.includes(blank)) return false;
    const Cell forced = (blank - twice).first();
    blank.erase(forced);
    for (CellSet& cells : places) cells -= cells.contains(forced) ? rules_.peers(forced) : CellSet();
  }
}

void DeadEnds::add(CellSet singles) {
  const Cell first = singles.first();
  const Cell second = singles.is_single() ? first : (singles - CellSet{first}).first();
  sets_[first.index() * kCellCount + second.index()].push_back(singles);
  seconds_[first.index()].insert(second);
}

bool DeadEnds::any_within(CellSet singles) const {
  for (const Cell first : singles) {
    for (const Cell second : singles& seconds_[first.index()]) {
      for (const CellSet set : sets_[first.index() * kCellCount + second.index()]) {
        if (singles.includes(set)) return true;
      }
    }
  }
  return false;
}

}  // namespace windoku::sweep
