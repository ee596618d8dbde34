#pragma once

#include <limits>

#include "windoku/puzzle/random.hpp"
#include "windoku/solver/search.hpp"

namespace windoku {

/// A solution grid that has the `kept` clues. It depends only on the draws and the kind of search.
/// Every grid can come up, though not all equally often. Nothing if there is none, at the cutoff, or
/// once `most_restarts` have failed.
std::optional<Grid> random_grid(Search& search, const Grid& kept, Random& random, const Cutoff& cutoff,
                                int most_restarts = std::numeric_limits<int>::max());

}  // namespace windoku
