// What `rate` and `explain` share.
#pragma once

#include "windoku/service/puzzle_task.hpp"
#include "windoku/solver/logic/rating.hpp"

namespace windoku::service {

inline constexpr Flag kNoHiddenWindowsFlag = {"no-hidden-windows", "",
                                              "use only the houses that are drawn, as most players do"};

/// The rules that the player is taken to know.
Rules known_rules_of(const PuzzleTask& task, bool knows_hidden_windows);

/// Breaks lines of ASCII between words so that they fit `width` columns; 0 is no limit. The rest of a line
/// keeps its indent, and that of a numbered line starts after the number.
std::string wrapped(std::string_view text, int width);

/// Has the status and the rating in every format. The caption says the rating, or why there is none.
Report rating_report(const PuzzleTask& task, const Assessment& assessment);

}  // namespace windoku::service
