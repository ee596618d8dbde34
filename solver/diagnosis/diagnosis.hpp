// What a puzzle's verdict leaves out: which clues are spare, or what is wrong and how to mend it.
#pragma once

#include <cstdint>
#include <vector>

#include "windoku/solver/diagnosis/repairs.hpp"
#include "windoku/solver/hybrid_search.hpp"

namespace windoku {

/// It depends on the puzzle alone, not on the engine or on earlier puzzles.
struct Diagnosis {
  Status status = Status::unknown;
  Count count;
  /// False if the cutoff came first or the budget ran out. The lists below are then empty, unless said
  /// otherwise.
  bool is_complete = false;
  /// The fixed budget of work for a broken puzzle ran out. The status and the count stand, and so do any
  /// `clashes`, `conflict`, `suspects` and `open_cells`.
  bool is_over_budget = false;

  /// For `unique`: each of these could go, though perhaps not all together.
  std::vector<Placement> spare_clues;

  /// For `none`. Cells that clash in several houses are listed once.
  std::vector<Clash> clashes;
  /// For `none`: clues that have no solution together, but have one without any of them.
  std::vector<Placement> conflict;

  /// For `none`: figures without any one of which there is a solution. A long search may miss one.
  std::vector<Figure> suspects;

  /// For `multiple`: the cells in which solutions differ.
  CellSet open_cells;
  /// For `multiple`: clues that together make the puzzle unique, and of which none is needless.
  std::vector<Placement> additions;

  /// Each makes the puzzle unique by itself. For `multiple` they are single new clues, and are known only if
  /// the count is exact.
  std::vector<Repair> repairs;
  /// For `multiple`: every other digit for one clue that makes the puzzle unique, the likeliest slip first.
  std::vector<Repair> changes;
  /// For `none` and `multiple`: the other rules under which the puzzle is unique.
  std::vector<Variant> unique_under;

  /// Whether there would be no solution with no clues at all.
  [[nodiscard]] bool blames_rules() const {
    return is_complete && status == Status::none && conflict.empty();
  }
};

/// Keep one for many puzzles, and use it from one thread at a time.
class Diagnoser {
 public:
  /// Counts stop at `most_solutions`, or at 2 if that is less.
  Diagnoser(const Rules& rules, Engine engine, std::uint64_t most_solutions);

  Diagnosis operator()(const Grid& puzzle, const Cutoff& cutoff = {});

 private:
  std::unique_ptr<Search> search_;
  std::shared_ptr<VectorSearch> vectors_;  // set up for the first broken puzzle
  std::vector<Solver> other_rules_;        // for kVariants, in order
  std::uint64_t most_solutions_;
};

}  // namespace windoku
