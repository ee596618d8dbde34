// The one table of the fewest clues. `clue_record(rules)`, in rules.hpp, reads it too.
#pragma once

#include "windoku/puzzle/rules.hpp"
#include "windoku/puzzle/symmetry.hpp"

namespace windoku {

/// For the puzzles whose clues have the symmetry. Nothing if these have no record of their own.
std::optional<ClueRecord> clue_record(const Rules& rules, Symmetry symmetry);

}  // namespace windoku
