#pragma once

#include <limits>

#include "windoku/puzzle/random.hpp"
#include "windoku/solver/searcher.hpp"

namespace windoku {

/// A solution grid that has the `kept` clues. It depends on the draws alone, whichever engine the searcher
/// has. Every grid can come up, though not all equally often. Nothing if there is none, at the cutoff, or
/// once `most_restarts` have failed.
std::optional<Grid> random_grid(Searcher& searcher, const Grid& kept, Random& random, const Cutoff& cutoff,
                                int most_restarts = std::numeric_limits<int>::max());

}  // namespace windoku
