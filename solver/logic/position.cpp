#include "windoku/solver/logic/position.hpp"

namespace windoku::logic {

Puzzle Position::as_puzzle() const {
  Puzzle puzzle(grid());
  for (const Digit digit : kDigits) puzzle.struck.insert(blank_cells() - places(digit), {digit});
  return puzzle;
}

CellSet Position::cells_with_two_digits() const {
  CellSet one;
  CellSet two;
  CellSet three;
  for (const Digit digit : kDigits) {
    three |= two & places(digit);
    two |= one & places(digit);
    one |= places(digit);
  }
  return two - three;
}

CandidateSet Position::candidates(CellSet cells, DigitSet digits) const {
  CandidateSet left;
  for (const Digit digit : digits) left.insert(cells & places(digit), {digit});
  return left;
}

CandidateSet Position::locked_out(CellSet cells, DigitSet digits) const {
  CandidateSet out;
  for (const Digit digit : digits) out.insert(places_seeing(digit, cells & places(digit)), {digit});
  return out;
}

}  // namespace windoku::logic
