// A whole puzzle on one line, with whatever stands before and after it as its note.
#pragma once

#include <optional>
#include <string_view>

#include "windoku/formats/read/sketch.hpp"
#include "windoku/formats/reader.hpp"

namespace windoku {

/// Whether the line opens with 81 of `.` and 0-9, and the word ends there. Most lines do, and need no sketch.
bool opens_with_packed_cells(std::string_view line);
/// Requires `opens_with_packed_cells(line)`.
Record read_packed_line(std::string_view line);

/// Nothing if the line is no attempt at a whole puzzle.
std::optional<Record> read_one_line(const Sketch& sketch);

/// The value of a CSV or JSON field that must be a puzzle.
Record read_puzzle_field(std::string_view field);

/// `cells` are cell symbols or spaces, in any number.
Record record_of_cells(std::string cells);

}  // namespace windoku
