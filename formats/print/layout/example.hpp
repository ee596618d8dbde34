// The worked picture of "How to play".
#pragma once

#include "windoku/puzzle/rules.hpp"

namespace windoku::print {

/// The cell shares its row with 1, 2 and 3, its column with 4, 5 and 6, and a third house with 7 and 8.
struct Example {
  Grid clues;
  Cell cell;
  HouseKind third_house;  ///< A window if the rules have one; else a box or a region.
};

Example example_for(const Rules& rules);

}  // namespace windoku::print
