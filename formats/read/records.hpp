// Making records of cells and pencil marks, and unmaking them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "windoku/formats/reader.hpp"

namespace windoku {

/// For a caller to say of an input with no record.
inline constexpr std::string_view kNoPuzzleFound =
    "no puzzle found; give a line of 81 cells, nine rows of nine, JSON with a \"puzzle\" key, or an "
    "f-puzzles link";
inline constexpr std::string_view kTwoPuzzles = "the line holds two puzzles; give each a line of its own";

inline constexpr std::size_t kCandidateCount = std::size_t{kCellCount} * kSide;

Record unknown_layout();

/// `cells` are cell symbols or spaces, in any number.
Record record_of_cells(std::string_view cells);

/// Acts on a clue or a placed digit. Requires a puzzle.
void read_symbol(Record& record, Cell cell, char symbol);

/// Requires 729 cell symbols: nine a cell, each its digit or a blank.
Record record_of_candidates(std::string_view symbols);

/// Nothing unless each symbol is another of 1-9.
std::optional<DigitSet> digits_of(std::string_view symbols);

/// Leaves the cell only these digits. One digit is a clue. Requires a puzzle.
void limit_cell(Record& record, Cell cell, DigitSet allowed);

/// HoDoKu's list, in which "213" strikes 2 from r1c3. Strikes follow from the placed digits, so with
/// any, those become clues. Requires a puzzle.
void read_strikes(Record& record, std::string_view list);

/// Keeps the note and the line, and an earlier problem.
void make_unreadable(Record& record, std::string_view problem);

}  // namespace windoku
