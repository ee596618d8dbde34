#include "windoku/puzzle/candidates.hpp"

namespace windoku {

Candidates::Candidates() {
  by_cell_.fill(DigitSet::all());
  by_digit_.fill(CellSet::all());
}

Candidates::Candidates(const Rules& rules, const Puzzle& puzzle) : Candidates() {
  for (const Placement candidate : puzzle.struck.list()) strike(candidate);
  for (const Cell cell : kCells) {
    if (const auto digit = puzzle.clues[cell]) place(rules, {cell, *digit});
  }
}

void Candidates::place(const Rules& rules, Placement placement) {
  const auto [cell, digit] = placement;
  grid_.place(placement);
  blank_.erase(cell);
  for (const Digit other : digits(cell)) strike({cell, other});
  for (const Cell peer : places(digit) & rules.peers(cell)) strike({peer, digit});
}

}  // namespace windoku
