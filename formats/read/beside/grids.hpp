// What stands beside a puzzle and is more than a note: a map, or another grid.
//
//   puzzle, solution   the puzzle is the one with blanks, in either order
//   puzzle, map        the map gives its regions, in either order
//   puzzle, puzzle     unreadable, unless a header or a key says which is meant
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "windoku/formats/reader.hpp"

namespace windoku {

/// With no text, the punctuation around the gap goes too.
void replace_in_note(std::string& note, std::size_t start, std::size_t end, std::string_view text);

/// Acts on the grids in the note.
void read_grids_in_note(Record& record);

/// Whether `read_grids_in_note` would leave the note and its puzzle alone.
bool stays_note(const Grid& puzzle, std::string_view note);

/// Acts on a labelled text that is a grid. Returns what takes its place, if the record has taken it in.
/// Requires a puzzle.
std::optional<std::string> read_grid_beside(Record& record, std::string_view label, std::string_view text);

}  // namespace windoku
