#pragma once

#include "windoku/puzzle/random.hpp"
#include "windoku/solver/searcher.hpp"

namespace windoku {

/// A solution grid that depends on the draws alone, whichever engine the searcher has.
/// Every grid can come up, though not all equally often.
Grid random_grid(Searcher& searcher, Random& random);

}  // namespace windoku
