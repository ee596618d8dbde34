// Requests that a short search shows no puzzle to meet. Each call throws std::invalid_argument with the
// reason.
#pragma once

#include "windoku/generator/request/scorer.hpp"

namespace windoku {

/// If no grid keeps the rules and the digits that the request fixes.
void refuse_if_unsolvable(Search& search, const Request& request, const ClueLimits& limits);

/// Also if the clues that it fixes or forbids, or its steps, cannot be had under the rules.
void refuse_if_impossible(Search& search, const Request& request, const ClueLimits& limits,
                          const Scorer& scorer);

/// If it asks for new figures that the rules, or the rest of it, leave no room for.
void refuse_if_figures_cannot_be_drawn(const Rules& rules, const Request& request);

/// If it cannot be met under the other rules, whatever the regions.
void refuse_if_no_regions_fit(const Rules& rules, const Request& request);

}  // namespace windoku
