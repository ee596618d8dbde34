// Changing the digits of clues, while their cells stay.
#pragma once

#include "windoku/generator/draft.hpp"
#include "windoku/generator/request/clue_limits.hpp"
#include "windoku/solver/vector/vector_search.hpp"

namespace windoku {

/// A unique puzzle with a clue in every cell that the limits may give. It starts from the digits of `grid`,
/// and keeps each change that leaves fewer solutions (or candidates, while those are too many to count) or,
/// now and then, a few more. Nothing if that leads nowhere for long, or at the cutoff.
std::optional<Draft> make_unique_by_digits(VectorSearch& search, const ClueLimits& limits, const Grid& grid,
                                           Random& random, const Cutoff& cutoff);

/// The draft after one such change, if it is unique then.
std::optional<Draft> with_other_digits(VectorSearch& search, const ClueLimits& limits, const Draft& draft,
                                       Random& random, const Cutoff& cutoff);

}  // namespace windoku
