// How many boards share a page, how large they are and where they stand.
#pragma once

#include "windoku/formats/print/page.hpp"

namespace windoku::print {

/// Equal boards in rows and columns, each under a caption.
struct Tiling {
  int columns;
  int rows;
  double side;

  [[nodiscard]] int per_page() const { return columns * rows; }
  [[nodiscard]] double caption_size() const;
  /// The board at `place`, counted from 0 in reading order, when the tiling is spread over `area`.
  [[nodiscard]] Box board(const Box& area, int place) const;
  [[nodiscard]] Box caption(const Box& area, int place) const;
};

/// The arrangement of `per_page` puzzles that makes them largest. Throws Unprintable if that is too small.
Tiling tile_puzzles(const Box& area, int per_page);

/// As many answers as are easy to read, each smaller than a puzzle. Throws Unprintable if that is too small.
Tiling tile_answers(const Box& area, const Tiling& puzzles);

}  // namespace windoku::print
