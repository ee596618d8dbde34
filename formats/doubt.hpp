// What the reader cannot decide, since it knows neither the rules in force nor a solution.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "windoku/formats/reader.hpp"

namespace windoku {

/// A warning, if the text beside the puzzle may state other rules than those in force. `unique_solution`
/// gives nothing unless the puzzle has exactly one under them, and is called only for a link that has its
/// own.
std::optional<std::string> doubt_about(const Record& record, const Rules& in_force,
                                       const std::function<std::optional<Grid>()>& unique_solution);

}  // namespace windoku
