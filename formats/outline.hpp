// The outline of a set of cells.
#pragma once

#include "windoku/formats/figure_drawing.hpp"

namespace windoku {

/// The corners of each loop that runs `inset` within the border, with the cells on its right. The first
/// starts along the top of `start`, which must be a part of the border.
std::vector<std::vector<Point>> outline_of(CellSet cells, Cell start, double inset);

}  // namespace windoku
