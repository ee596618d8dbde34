// The means, in grey alone, that a printed board gives to the looks of its houses. Drawing and wording both
// follow it.
#pragma once

#include <vector>

#include "windoku/puzzle/rules.hpp"

namespace windoku::print {

/// How many small symbols the drawing can tell apart.
inline constexpr int kSymbolCount = 12;

/// Each means can share a cell with every other, so houses may overlap.
struct Marking {
  enum class Shading {
    none,
    windows,
    areas,  ///< Houses in one piece each, which do not touch.
    cells,  ///< One scattered house.
  };
  /// A house whose cells have a small symbol of its own.
  struct Badge {
    CellSet cells;
    int corner;  ///< 0 to 3, in reading order.
  };

  Shading shading = Shading::none;
  CellSet shaded;
  CellSet in_circles;
  CellSet in_squares;
  std::vector<Badge> badges;
  /// Whether some badge joins the pieces of a jigsaw's region, which its outline cannot.
  bool has_broken_region = false;
};

/// Throws Unprintable if the rules have more houses than can be told apart.
Marking marking_of(const Rules& rules);

}  // namespace windoku::print
