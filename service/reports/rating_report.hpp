// What `rate` and `explain` share.
#pragma once

#include "windoku/service/puzzle_task.hpp"
#include "windoku/solver/logic/path.hpp"

namespace windoku::service {

inline constexpr Flag kNoHiddenWindowsFlag = {"no-hidden-windows", "",
                                              "use only the houses that are drawn, as most players do"};
inline constexpr Flag kAllowFlag = {
    "allow", "NAME,NAME...", "the only techniques besides singles, such as naked-pair,x-wing (default: all)"};

TechniqueSet allowed_by(const Options& options);

/// The rules that the player is taken to know.
Rules known_rules_of(const PuzzleTask& task, bool knows_hidden_windows);

/// Breaks lines of ASCII between words so that they fit `width` columns; 0 is no limit. The rest of a line
/// keeps its indent, and that of a numbered line starts after the number.
std::string wrapped(std::string_view text, int width);

/// Has the status and the rating in every format. The caption says the rating, or why there is none.
Report rating_report(const PuzzleTask& task, const Assessment& assessment);

/// For a unique puzzle that the allowed techniques do not finish. Raises ExitCode::unfinished.
Report impasse_report(PuzzleTask& task, const logic::Impasse& impasse);

}  // namespace windoku::service
