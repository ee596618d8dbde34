// Many players do not know the hidden windows, so an explanation may not use one in silence.
#pragma once

#include "windoku/solver/logic/explain/sentences.hpp"

namespace windoku::logic {

/// What a step owes to the hidden windows.
struct HiddenWindowUse {
  std::vector<const House*> windows;  ///< All that it uses, in its pattern or through the two below.
  /// Candidates that the step takes to be gone, though only a digit in a hidden window rules them out.
  CandidateSet struck;
  /// Says so, and names the cells that see each other only through a hidden window.
  Lines remarks;
};

/// `marks` are the player's candidates, kept under the rules as drawn. `map` has the hidden windows.
HiddenWindowUse hidden_window_use(const Step& step, const Position& marks, const HouseMap& map);

/// The window's cells, and why they hold each digit once.
std::string introduction_of(const House& hidden_window, const HouseMap& map);

}  // namespace windoku::logic
