// What stands beside a puzzle and is more than a note: its rules, a map, or another grid.
//
//   puzzle, solution   the puzzle is the one with blanks, in either order
//   puzzle, map        the map gives its regions, in either order
//   puzzle, puzzle     unreadable, unless a header or a key says which is meant
#pragma once

#include <string>
#include <string_view>

#include "windoku/formats/read/stated_rules.hpp"

namespace windoku {

/// Moves the first `rules=...` from the note to the rules.
void read_rules_in_note(Record& record, RuleNames& names);

/// Acts on the grids in the note.
void read_grids_in_note(Record& record);

/// Whether `read_grids_in_note` would leave the note and its puzzle alone.
bool stays_note(const Grid& puzzle, std::string_view note);

/// Acts on another column or key of the record, whose name is in lower case. Returns what is left of its
/// text.
std::string read_field_beside(Record& record, std::string_view name, std::string_view text, RuleNames& names);

}  // namespace windoku
