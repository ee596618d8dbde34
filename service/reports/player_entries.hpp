// A player's own digits and pencil marks, checked against the solution.
#pragma once

#include <string>

#include "windoku/puzzle/candidates.hpp"

namespace windoku::service {

class PlayerEntries {
 public:
  /// `paper` is what the player wrote, with or without the clues. A cell with no mark left is not pencilled
  /// yet.
  PlayerEntries(const Puzzle& puzzle, const Grid& solution, const Puzzle& paper);

  /// The cells with a wrong digit, or with marks that lack the true one.
  [[nodiscard]] CellSet mistakes() const { return wrong_digits_ | wrong_marks_; }
  /// Names those cells, and no digit that belongs in one. Requires a mistake.
  [[nodiscard]] std::string mistakes_in_words() const;
  /// "Your entries are right." Requires no mistake.
  [[nodiscard]] std::string approval() const;

  /// The puzzle with the player's digits and marks. With no mistake, it has the same one solution.
  [[nodiscard]] const Puzzle& state() const { return state_; }

 private:
  Grid clues_;
  Grid entries_;
  Puzzle state_;
  bool has_marks_ = false;
  CellSet wrong_digits_;
  CellSet wrong_marks_;
};

}  // namespace windoku::service
