// New regions for a jigsaw.
#pragma once

#include "windoku/generator/generator.hpp"
#include "windoku/puzzle/random.hpp"
#include "windoku/puzzle/rules_builder.hpp"

namespace windoku {

/// Connected, compact regions with the symmetry, of which at most the middle one is a square. None has one of
/// `digits` twice, but they need not have a solution. Nothing if none turn up soon.
std::optional<Regions> draw_regions(Symmetry symmetry, const Grid& digits, Random& random);

/// Throws std::invalid_argument if the request cannot be met under the other rules, whatever the regions.
void refuse_if_no_regions_fit(const Rules& rules, const Request& request);

}  // namespace windoku
