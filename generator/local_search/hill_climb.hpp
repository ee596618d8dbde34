// A search among unique puzzles toward the request, one small change at a time.
#pragma once

#include "windoku/generator/removal.hpp"
#include "windoku/generator/request/scorer.hpp"
#include "windoku/solver/vector/vector_search.hpp"

namespace windoku {

/// Results depend on the draws alone, unless the cutoff is reached; they then mean nothing.
class HillClimb {
 public:
  /// With no `vectors`, the solution stays as it is.
  HillClimb(Search& search, VectorSearch* vectors, const ClueLimits& limits, const Scorer& scorer,
            Random& random, const Cutoff& cutoff)
      : search_(search),
        vectors_(vectors),
        limits_(limits),
        scorer_(scorer),
        random_(random),
        cutoff_(cutoff) {}

  /// Keeps each change that misses the request by no more, or now and then by a little more, until the draft
  /// meets it or has long come no nearer. Returns what it misses in the end. For a minimal puzzle it must
  /// have no free orbit to spare, and is left so.
  Miss climb(Draft& draft);

 private:
  enum class Change {
    give,    // one more orbit of clues
    take,    // one fewer
    trade,   // one for another
    redraw,  // other digits in the same cells
  };

  Miss approach(Draft& draft, Scorer::Effort effort);
  Change choose_change(Miss miss);
  Draft changed(Draft draft, Change change);
  void settle_count(Draft& draft, Scorer::Effort effort);
  [[nodiscard]] Remover remover_of(Draft& draft) const { return {search_, draft, cutoff_}; }

  Search& search_;
  VectorSearch* vectors_;
  const ClueLimits& limits_;
  const Scorer& scorer_;
  Random& random_;
  const Cutoff& cutoff_;
};

}  // namespace windoku
