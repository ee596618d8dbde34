#include "windoku/generator/sweep/dead_ends.hpp"

#include <algorithm>

namespace windoku::sweep {

void DeadEnds::select(const DeadEnds& all, CellSet chosen, CellSet open, int more) {
  lacks_.clear();
  for (const auto& [cells, size] : all.lacks_) {
    if (size > more && !cells.meets(chosen)) continue;
    const CellSet lacking = cells - chosen;
    if (open.includes(lacking) && lacking.size() <= more) add(lacking);
  }
}

CellSet DeadEnds::fatal_cells() const {
  CellSet fatal;
  for (const auto& [cells, size] : lacks_) {
    if (size <= 1) fatal |= size == 0 ? CellSet::all() : cells;
  }
  return fatal;
}

bool DeadEnds::any_within(CellSet singles) const {
  return std::ranges::any_of(lacks_, [&](const Lack& lack) { return singles.includes(lack.cells); });
}

std::size_t DeadEnds::keep_alive(std::span<const Cell> cells, std::span<Triple> triples) const {
  if (lacks_.empty()) return triples.size();
  // By the first two cells of each: whether they are all of it, or it has a third.
  constexpr std::uint8_t kWhole = 1;
  constexpr std::uint8_t kStart = 2;
  std::array<std::array<std::uint8_t, kCellCount>, kCellCount> marks{};
  for (const auto& [lacking, size] : lacks_) {
    if (size < 2) continue;
    const Cell low = lacking.first();
    marks[low.index()][(lacking - CellSet{low}).first().index()] |= size == 2 ? kWhole : kStart;
  }
  std::size_t kept = 0;
  for (const Triple triple : triples) {
    const Cell low = cells[triple[0]];
    const Cell middle = cells[triple[1]];
    const Cell high = cells[triple[2]];
    const unsigned with_high = marks[low.index()][high.index()] | marks[middle.index()][high.index()];
    const unsigned mark = marks[low.index()][middle.index()] | (with_high & kWhole);
    triples[kept] = triple;
    kept += static_cast<std::size_t>(mark == kStart ? !any_within({low, middle, high}) : mark == 0);
  }
  return kept;
}

NakedSingles::NakedSingles(const Rules& rules, const PuzzleFamily& family)
    : rules_(rules), unused_digits_(~family.digits()), blank_(~family.base.filled_cells()) {
  places_.fill(blank_);
  for (const auto [cell, digit] : family.base.clues()) places_[digit.index()] -= rules.peers(cell);
}

bool NakedSingles::refute(CellSet singles) const {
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

}  // namespace windoku::sweep
