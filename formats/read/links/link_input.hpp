// Links, and the f-puzzles JSON in them.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "windoku/formats/read/beside/gate.hpp"

namespace windoku {

inline constexpr std::string_view kDamagedLink = "the link is damaged or cut short";

/// The part of the line that is its first link, with or without "https://". Those of XML do not count.
std::optional<std::string_view> find_link(std::string_view line);

/// Whether the text opens as the part of our page's address does that holds a puzzle.
bool is_page_fragment(std::string_view text);

/// The JSON that the link holds, which is empty if it is damaged. Nothing for a link of any other kind.
std::optional<std::string> unpack_link(std::string_view link);

/// The puzzle of an f-puzzles or SudokuPad link, or of our page's address, with its title as the note.
/// Nothing for a link of any other kind.
std::optional<Record> read_known_link(std::string_view link, Gate& gate);

/// Passes the address's parameters, but for the one that holds the puzzle.
void pass_parameters(Record& record, std::string_view link, Gate& gate);

/// Clues, marks, rules and title.
Record read_fpuzzles(const nlohmann::json& object, Gate& gate);
/// The same from SudokuPad's own JSON, which may be shortened.
Record read_scl(std::string_view text, Gate& gate);

}  // namespace windoku
