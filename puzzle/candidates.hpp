// The 81 x 9 candidate matrix.
#pragma once

#include <array>

#include "windoku/puzzle/puzzle.hpp"
#include "windoku/puzzle/rules.hpp"

namespace windoku {

/// A grid, and the digits that each of its blank cells may still take. A filled cell has no candidates.
/// The matrix is held by cell and by digit, since deductions read it both ways.
class Candidates {
 public:
  /// Every digit in every cell.
  Candidates();
  /// What the marks leave once each clue is struck from its peers. Clashing clues are placed all the same.
  Candidates(const Rules& rules, const Puzzle& puzzle);

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] CellSet blank_cells() const { return blank_; }
  [[nodiscard]] DigitSet digits(Cell cell) const { return by_cell_[cell.index()]; }
  [[nodiscard]] CellSet places(Digit digit) const { return by_digit_[digit.index()]; }
  [[nodiscard]] bool has(Placement candidate) const {
    return digits(candidate.cell).contains(candidate.digit);
  }

  void strike(Placement candidate) {
    by_cell_[candidate.cell.index()].erase(candidate.digit);
    by_digit_[candidate.digit.index()].erase(candidate.cell);
  }
  /// Fills the cell and strikes the digit from its peers.
  void place(const Rules& rules, Placement placement);

 private:
  Grid grid_;
  CellSet blank_ = CellSet::all();
  std::array<DigitSet, kCellCount> by_cell_;
  std::array<CellSet, kSide> by_digit_;
};

}  // namespace windoku
