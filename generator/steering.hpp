// A search among unique puzzles toward a Goal, one small change at a time.
#pragma once

#include "windoku/generator/goal.hpp"
#include "windoku/generator/removal.hpp"
#include "windoku/solver/vector/vector_search.hpp"

namespace windoku {

/// Results depend on the draws alone, unless the cutoff is reached; they then mean nothing.
class Steering {
 public:
  /// With no `vectors`, the solution stays as it is.
  Steering(Search& search, VectorSearch* vectors, const Plan& plan, const Goal& goal, Random& random,
           const Cutoff& cutoff)
      : search_(search), vectors_(vectors), plan_(plan), goal_(goal), random_(random), cutoff_(cutoff) {}

  /// Keeps each change that misses the goal by no more, or now and then by a little more, until the draft
  /// meets it or has long come no nearer. Returns what it misses in the end. Under a minimal plan it must
  /// have no free orbit to spare, and is left so.
  Miss steer(Draft& draft);

 private:
  enum class Change {
    give,    // one more orbit of clues
    take,    // one fewer
    trade,   // one for another
    redraw,  // other digits in the same cells
  };

  Change choose_change(Miss miss);
  Draft changed(Draft draft, Change change);
  void settle_count(Draft& draft);
  [[nodiscard]] Remover remover_of(Draft& draft) const { return {search_, draft, cutoff_}; }

  Search& search_;
  VectorSearch* vectors_;
  const Plan& plan_;
  const Goal& goal_;
  Random& random_;
  const Cutoff& cutoff_;
};

}  // namespace windoku
