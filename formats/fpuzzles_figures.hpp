// How f-puzzles spells cages, lines, dots and outside clues, for reading and for writing. A kind's `link_key`
// names its list, and its Extent settles the form of an entry:
//
//   cell                      {"cell":"R1C1"}
//   area, neighbours, corner  {"cells":["R1C1","R1C2"],"value":"9"}, or with "values":[3,8]
//   any line                  {"lines":[["R1C1","R1C2"]]}, and an arrow has its bulb as "cells"
//   diagonal, row_or_column   {"cell":"R0C2","direction":"DR","value":"15"}, where the number stands
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "windoku/puzzle/figures/kind.hpp"

namespace windoku {

inline constexpr const char* kDrawnLinesKey = "line";
inline constexpr const char* kDrawnTextsKey = "text";

/// A cell of the grid, or of the ring around it.
struct Spot {
  int row;
  int column;

  [[nodiscard]] bool is_inside() const { return row >= 0 && row < kSide && column >= 0 && column < kSide; }
  /// "R0C2".
  [[nodiscard]] std::string name() const;
};

struct Bearing {
  std::string_view name;  ///< None along a row or column.
  int down;
  int across;
};

inline constexpr auto kBearings = std::to_array<Bearing>({{"DR", 1, 1},
                                                          {"DL", 1, -1},
                                                          {"UR", -1, 1},
                                                          {"UL", -1, -1},
                                                          {"", 0, 1},
                                                          {"", 1, 0},
                                                          {"", 0, -1},
                                                          {"", -1, 0}});

/// The cells that a number outside the grid looks along.
std::vector<Cell> cells_seen_from(Spot spot, const Bearing& bearing);

/// "negative:xv" is the member "xv" of the list "negative". Other keys have no member.
struct LinkKey {
  std::string_view name;
  std::string_view member;
};

LinkKey link_key_of(const FigureKind& kind);

bool is_line(const FigureKind& kind);
/// How many cells an arrow's bulb has; none for any other kind.
int bulb_size(const FigureKind& kind);
/// Whether it is a line that the sites show only if a drawing repeats it.
bool needs_drawing(const FigureKind& kind);

/// What the sites or their players may take otherwise than we do, so that no link can be trusted with it.
std::optional<std::string> unclear_in_link(const Rules& rules);

}  // namespace windoku
