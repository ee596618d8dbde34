// Reports as JSON text.
#pragma once

#include "windoku/formats/write/report.hpp"

namespace windoku {

/// The report as one object: puzzle, status, solutions, the command's fields, the note and the rules, where
/// it has them. Windoku goes without saying.
Json json_of(const Report& report);

/// On one line.
std::string json_text(const Json& json);
/// Likewise, with every character outside ASCII escaped.
std::string ascii_json_text(const Json& json);

}  // namespace windoku
