// The work of a whole solve, as a person meets it.
#pragma once

#include "windoku/solver/logic/path.hpp"

namespace windoku::logic {

/// Grows with how few singles are open at a time, and with each harder step that the solve needs. `path` is
/// that of `puzzle` on `map`, and may lack its singles. The same on every machine; 0 for a full grid. A quick
/// guess that lies well outside `least` to `most` is returned instead.
int effort_of(const HouseMap& map, const Puzzle& puzzle, const Path& path, int least = 0,
              int most = std::numeric_limits<int>::max());

/// What one step of a path adds to the effort for certain: nothing if singles may do in its place.
int sure_effort_of(const Step& step, const Position& before);

/// Both require a puzzle with exactly one solution, and give the status `unknown` at the cutoff. The first
/// leaves out the effort and the techniques.
Analysis assess_unique(const HouseMap& map, const Puzzle& puzzle, const Cutoff& cutoff = {});
Analysis analyse_unique(const HouseMap& map, const Puzzle& puzzle, const Cutoff& cutoff = {});

}  // namespace windoku::logic
