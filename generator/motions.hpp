#pragma once

#include <vector>

#include "windoku/puzzle/canonical.hpp"
#include "windoku/puzzle/symmetry.hpp"

namespace windoku {

/// The rotations and reflections that make up a symmetry: those that keep each cell in its orbit.
const std::vector<CellPermutation>& motions_of(Symmetry symmetry);

CellSet image_under(const CellPermutation& motion, CellSet cells);

}  // namespace windoku
