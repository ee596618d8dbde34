// What the reader cannot decide, since it knows neither the rules in force nor a solution.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "windoku/formats/reader.hpp"

namespace windoku {

/// A warning, if the text beside the puzzle may state other rules than those in force. `unique_solution`
/// gives nothing unless the puzzle has exactly one under them, and is called only for a link that has its
/// own.
std::optional<std::string> doubt_about(const Record& record, const Rules& in_force,
                                       const std::function<std::optional<Grid>()>& unique_solution);

/// Whether a message holds such a warning.
bool tells_of_doubt(std::string_view message);

}  // namespace windoku
