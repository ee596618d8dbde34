// Taking clues from a unique puzzle while it stays unique.
#pragma once

#include <span>

#include "windoku/solver/searcher.hpp"

namespace windoku {

/// A unique puzzle on its way to being finished.
struct Draft {
  Grid solution;
  CellSet given;

  [[nodiscard]] Grid puzzle() const { return solution.restricted_to(given); }
};

/// Who decides that a clue can go.
enum class Judge {
  engine,  ///< The searcher's engine, but for removals that need no search.
  vector,  ///< The vector search, as when screening a walk's many candidates; CaDiCaL only past its budget.
};

/// Results depend on verdicts alone, so they are the same on every engine. A search that is cut off
/// removes nothing: a draft is always unique, but it is known to be minimal only if the cutoff was not
/// reached.
class Remover {
 public:
  Remover(Searcher& searcher, Judge judge, const Cutoff& cutoff)
      : searcher_(searcher), judge_(judge), cutoff_(cutoff) {}

  /// Removes the clues in `cells`, if the puzzle is surely unique without them.
  bool try_remove(Draft& draft, CellSet cells);

  /// Tries each given orbit in turn, stopping once `floor` clues or fewer are left.
  void remove_in_order(Draft& draft, std::span<const CellSet> orbits, int floor = 0);

 private:
  Answer needs_clues(const Grid& without_clues, const Grid& solution, CellSet cells);

  Searcher& searcher_;
  Judge judge_;
  const Cutoff& cutoff_;
};

/// CaDiCaL's check with the full blocking clause, which trusts no earlier step. False if it was cut off.
/// Throws std::logic_error if the puzzle is not unique after all.
bool confirm_unique(Searcher& searcher, const Draft& draft, const Cutoff& cutoff);

}  // namespace windoku
