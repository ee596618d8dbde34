// The names under which CSV columns and JSON keys hold a puzzle and its note, the best first.
#pragma once

#include <array>
#include <string_view>

namespace windoku {

inline constexpr auto kPuzzleNames =
    std::to_array<std::string_view>({"puzzle", "puzzles", "puzzle_string", "quiz", "quizzes", "question",
                                     "windoku", "sudoku", "grid", "board", "givens"});

/// In JSON, all that are there make the note, in this order.
inline constexpr auto kNoteNames =
    std::to_array<std::string_view>({"id", "name", "title", "note", "notes", "comment"});

/// The columns of results that commands write after `note` and `rules`.
inline constexpr auto kResultsAfterNote = std::to_array<std::string_view>(
    {"effort", "techniques", "settled_by", "sat_calls", "learnt_clauses", "milliseconds"});

}  // namespace windoku
