// Links, and the f-puzzles JSON in them.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "windoku/formats/reader.hpp"

namespace windoku {

/// The part of the line that is its first link, with or without "https://". Those of XML do not count.
std::optional<std::string_view> find_link(std::string_view line);

/// The JSON that the link holds, which is empty if it is damaged. Nothing for a link of any other kind.
std::optional<std::string> unpack_link(std::string_view link);

/// Clues, marks, rules and title.
Record read_fpuzzles(const nlohmann::json& object);
Record read_fpuzzles_text(std::string_view json);

}  // namespace windoku
