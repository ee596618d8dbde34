// The rules that come with a puzzle: by name, or as a map whose cells carry the label of their house.
#pragma once

#include <optional>
#include <string_view>

#include "windoku/formats/reader.hpp"

namespace windoku {

/// Adds them to those that the record has, or makes it unreadable.
void add_rules(Record& record, const Rules& rules);
void add_regions(Record& record, const Regions& regions);

void add_mention(Record& record, std::string_view rule);

/// Gives the record all that was stated above it, or the problem of that.
void inherit(Record& record, const Record& heading);

/// Whether equal digits lie together in patches, as they do in no puzzle.
bool is_map(const Grid& grid);

/// What came with rules or marks is a puzzle, however it looks.
bool is_lone_map(const Record& record);

/// The map in 81 symbols, whatever its labels. Nothing if they are no map.
std::optional<Grid> map_of(std::string_view symbols);

/// A map of all cells replaces the boxes, and one with blanks adds houses. Requires `is_map(map)`.
void add_map(Record& record, const Grid& map);

}  // namespace windoku
