// Candidate elimination: naked and hidden singles, with no search.
#pragma once

#include "windoku/puzzle/candidates.hpp"
#include "windoku/puzzle/verdict.hpp"

namespace windoku {

struct Elimination {
  /// `unique` if the singles filled the grid, `none` if they met a contradiction, `unknown` if they stalled.
  Status status;
  Candidates candidates;
};

/// Places singles until there is none. Each is forced, so what is left has the solutions of `puzzle`.
Elimination eliminate(const Rules& rules, const Puzzle& puzzle);

}  // namespace windoku
