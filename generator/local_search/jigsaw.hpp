// New regions for a jigsaw.
#pragma once

#include <optional>

#include "windoku/puzzle/random.hpp"
#include "windoku/puzzle/rules_builder.hpp"
#include "windoku/puzzle/symmetry.hpp"

namespace windoku {

/// Connected, compact regions with the symmetry, of which at most the middle one is a square. None has one of
/// `digits` twice, but they need not have a solution. Nothing if none turn up soon.
std::optional<Regions> draw_regions(Symmetry symmetry, const Grid& digits, Random& random);

/// The nine houses of a kind, as regions.
Regions regions_like(HouseKind kind);

}  // namespace windoku
