// How many panels share a page, how large they are and where they stand.
#pragma once

#include "windoku/formats/print/layout/panel.hpp"

namespace windoku::print {

/// Equal panels in rows and columns.
struct Tiling {
  int per_page;
  int columns;
  PanelShape shape;

  /// The panel at `place`, counted from 0 in reading order, when the tiling is spread over `area`.
  [[nodiscard]] Box panel(const Box& area, int place) const;
};

/// The arrangement of `per_page` panels that makes their boards largest.
Tiling tile(const Box& area, const PanelSetter& panels, int per_page);

/// As many answers as are easy to read, each smaller than a puzzle.
Tiling tile_answers(const Box& area, const PanelSetter& answers, double puzzle_side);

}  // namespace windoku::print
