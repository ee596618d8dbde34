// Symmetries of a puzzle's clue pattern: which cells are given, whatever their digits.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "windoku/puzzle/sets.hpp"

namespace windoku {

enum class Symmetry {
  none,
  rotate180,  ///< A half turn.
  rotate90,   ///< A quarter turn.
  mirror,     ///< Left and right change places.
  flip,       ///< Top and bottom change places.
  diagonal,   ///< Rows and columns change places.
  dihedral,   ///< All eight rotations and reflections.
};
inline constexpr std::array kSymmetries = {Symmetry::none,    Symmetry::rotate180, Symmetry::rotate90,
                                           Symmetry::mirror,  Symmetry::flip,      Symmetry::diagonal,
                                           Symmetry::dihedral};

/// The enumerator's name, such as "rotate180".
std::string_view name_of(Symmetry symmetry);

/// Splits the grid into the smallest sets of cells that the symmetry keeps, ordered by their first cells.
std::vector<CellSet> orbits_of(Symmetry symmetry);

bool has_symmetry(CellSet pattern, Symmetry symmetry);

/// The richest symmetry that the pattern has: dihedral, then rotate90, then the others in their order above.
Symmetry symmetry_of(CellSet pattern);

}  // namespace windoku
