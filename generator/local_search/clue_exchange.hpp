// Clue exchange: the ways to make an ambiguous puzzle unique with one more orbit of clues.
#pragma once

#include <span>
#include <vector>

#include "windoku/generator/draft.hpp"
#include "windoku/solver/vector/vector_search.hpp"

namespace windoku {

/// The unique puzzles that are `base` and clues in one of `orbits`. Each is proved unique, and for orbits of
/// one or two cells all are found but the rare one that outlasts a node budget. Larger orbits are sampled.
/// The result depends on the arguments alone, unless the cutoff is reached.
std::vector<Draft> completions(VectorSearch& search, const Grid& base, std::span<const CellSet> orbits,
                               Random& random, const Cutoff& cutoff);

}  // namespace windoku
