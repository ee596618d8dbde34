// A whole puzzle on one line, with whatever stands before and after it as its note.
#pragma once

#include <optional>
#include <string_view>

#include "windoku/formats/read/beside/gate.hpp"
#include "windoku/formats/read/sketch.hpp"
#include "windoku/formats/reader.hpp"

namespace windoku {

/// Whether the line opens with 81 of `.` and 0-9, and the word ends there. Most lines do, and need no sketch.
bool opens_with_packed_cells(std::string_view line);
/// Fills an empty record where it lies, since a move takes as long. Requires `opens_with_packed_cells(line)`.
void read_packed_line(std::string_view line, Gate& gate, Record& record);

/// Nothing if the line is no attempt at a whole puzzle. Any link is one.
std::optional<Record> read_one_line(const Sketch& sketch, Gate& gate);

/// The value of a CSV or JSON field that must be a puzzle.
Record read_puzzle_field(std::string_view field, Gate& gate);

}  // namespace windoku
