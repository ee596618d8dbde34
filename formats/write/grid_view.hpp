// The grid as a terminal shows it.
//
//   │  5 ░[7]░░1ᵃ░│░[8]░9/6░6/9░│ ...     [7] a clue     1 a filled cell     ░ a window     ᵃ an extra house
//                                         9/6 a cell in which two solutions differ     (135) candidates
//                                         {135} or {≠2} the puzzle's pencil marks     »5« a cell of a hint
//
// Colour only adds to the marks, so text copied from the screen still reads back as the puzzle.
#pragma once

#include <string>

#include "windoku/formats/write/report.hpp"

namespace windoku {

/// Composed rules are told in words under it. Requires a report with a puzzle.
void append_grid_view(const Report& report, bool colour, std::string& text);

}  // namespace windoku
