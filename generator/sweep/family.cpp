#include "windoku/generator/sweep/family.hpp"

#include <array>

namespace windoku::sweep {

PuzzleFamily PuzzleFamily::of(const Grid& puzzle) {
  std::array<CellSet, kSide> cells;
  for (const auto [cell, digit] : puzzle.clues()) cells[digit.index()].insert(cell);
  CellSet singles;
  for (const CellSet given : cells) singles |= given.is_single() ? given : CellSet();
  return {puzzle.restricted_to(~singles), singles.size()};
}

DigitSet PuzzleFamily::digits() const {
  DigitSet used;
  for (const Cell cell : base.filled_cells()) used.insert(*base[cell]);
  return used;
}

Grid PuzzleFamily::puzzle(CellSet cells) const {
  Grid clues = base;
  auto digit = (~digits()).begin();
  for (const Cell cell : cells) clues.place(cell, *digit++);
  return clues;
}

std::uint64_t binomial(int all, int some) {
  if (some < 0 || some > all) return 0;
  std::uint64_t ways = 1;
  for (int taken = 0; taken < some; ++taken) ways = ways * (all - taken) / (taken + 1);
  return ways;
}

}  // namespace windoku::sweep
