// The table of the kinds of house and pair: what each is called, where it lies and how it looks.
#pragma once

#include <span>
#include <vector>

#include "windoku/puzzle/rules.hpp"

namespace windoku {

/// How a board shows that some cells form a house. The terminal, the printer, the page and the links each
/// have their own means for a look, and never ask for a kind.
enum class Look {
  plain,         ///< The grid itself shows it, or words do.
  frame,         ///< A heavy outline.
  broken_frame,  ///< The same, and a badge, since it is in pieces.
  shade,
  line,     ///< Through its cells.
  badge,    ///< A sign of its own in each cell.
  lattice,  ///< Its place in each box tells it, so a badge is a help and no need.
  hidden,   ///< It follows from the other rules.
};

struct KindOfHouse {
  HouseKind kind;
  std::string_view name;
  Look look;
  /// The name in --rules that adds all of them, if there is one.
  std::string_view rule;
  /// By number. None for regions and extra houses, which users draw.
  std::vector<CellSet> cells;
  bool is_pair = false;
};

/// In the order in which rules are named.
std::span<const KindOfHouse> kinds_of_house();
const KindOfHouse& describe(HouseKind kind);

/// Every house or pair of the kind, by number.
std::span<const House> shapes_of(HouseKind kind);

Look look_of(const House& house);

/// The cells, and those that share an edge with one.
CellSet with_neighbours(CellSet cells);
/// Requires a cell.
bool is_in_one_piece(CellSet cells);

}  // namespace windoku
