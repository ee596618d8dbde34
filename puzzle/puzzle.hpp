// Clues together with the pencil marks that bind.
#pragma once

#include <string>

#include "windoku/puzzle/candidate_set.hpp"
#include "windoku/puzzle/grid.hpp"

namespace windoku {

/// A solution keeps the clues and has none of the struck candidates.
struct Puzzle {
  /// Any grid is a puzzle, with nothing struck.
  Puzzle(const Grid& given, const CandidateSet& ruled_out = {}) : clues(given), struck(ruled_out) {}

  Grid clues;
  CandidateSet struck;

  [[nodiscard]] bool has_marks() const { return !struck.empty(); }

  /// The digits that the clue and the marks of this one cell leave it.
  [[nodiscard]] DigitSet allowed(Cell cell) const;

  /// Whether a full grid keeps the clues and the marks.
  [[nodiscard]] bool admits(const Grid& solution) const;

  /// The 81 cells or, with marks, 729 characters: nine a cell, each its digit if allowed and else a dot.
  [[nodiscard]] std::string to_string() const;

  bool operator==(const Puzzle&) const = default;
};

}  // namespace windoku
