// The work of a whole solve, as a person meets it.
#pragma once

#include "windoku/solver/logic/path.hpp"

namespace windoku::logic {

/// Grows with how few singles are open at a time, and with each harder step that the solve needs. `path` is
/// the whole path of `puzzle` on `map`. The same on every machine; 0 for a full grid.
int effort_of(const HouseMap& map, const Puzzle& puzzle, const Path& path);

/// Both require a puzzle with exactly one solution, and give the status `unknown` at the cutoff. The first
/// leaves out the effort and the techniques.
Analysis assess_unique(const HouseMap& map, const Puzzle& puzzle, const Cutoff& cutoff = {});
Analysis analyse_unique(const HouseMap& map, const Puzzle& puzzle, const Cutoff& cutoff = {});

}  // namespace windoku::logic
