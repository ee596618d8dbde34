#include "windoku/puzzle/puzzle.hpp"

#include <algorithm>

namespace windoku {

DigitSet Puzzle::allowed(Cell cell) const {
  return (clues[cell] ? DigitSet{*clues[cell]} : DigitSet::all()) - struck.digits(cell);
}

bool Puzzle::admits(const Grid& solution) const {
  return std::ranges::all_of(
      kCells, [&](Cell cell) { return solution[cell] && allowed(cell).contains(*solution[cell]); });
}

std::string Puzzle::to_string() const {
  if (!has_marks()) return clues.to_string();
  std::string text;
  for (const Cell cell : kCells) {
    const DigitSet digits = allowed(cell);
    for (const Digit digit : kDigits) text += digits.contains(digit) ? digit.symbol() : '.';
  }
  return text;
}

}  // namespace windoku
