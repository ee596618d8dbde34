// A puzzle as a file for any SAT or integer solver.
#pragma once

#include <optional>
#include <string>

#include "windoku/puzzle/puzzle.hpp"
#include "windoku/puzzle/rules.hpp"

namespace windoku {

/// How the rules become clauses. All have the same models over the same 729 variables.
enum class Encoding {
  exactly_one,  ///< Exactly one digit in each cell, and exactly one of each digit in each house.
  minimal,      ///< At least one digit in each cell, and at most one of each digit in each house.
  sequential,   ///< As `exactly_one`, with Sinz's counter for "at most one": eight helper variables a group.
};

inline constexpr std::array kEncodings = {Encoding::exactly_one, Encoding::minimal, Encoding::sequential};

/// "exactly-one", "minimal" or "sequential".
std::string_view name_of(Encoding encoding);

/// A question for a solver. Its answers are the solutions of `puzzle` other than `blocked`.
struct Instance {
  /// Every house is written, so `Rules()` itself would add the hidden windows.
  Rules rules = Rules().without_hidden_windows();
  /// Leave it blank for the rules alone.
  Grid puzzle;
  /// A full grid. If it is a solution, the instance has no answer exactly when the puzzle is unique.
  std::optional<Grid> blocked;
  /// The candidates that the puzzle's pencil marks rule out.
  CandidateSet struck = {};
};

/// DIMACS CNF, with no clause twice. Variable 81 * (row - 1) + 9 * (column - 1) + digit means that the cell
/// holds the digit. Throws std::invalid_argument if `blocked` has a blank.
std::string to_dimacs(const Instance& instance, Encoding encoding = Encoding::exactly_one);

/// The 0-1 linear program in CPLEX LP format, with variables named x_ROW_COLUMN_DIGIT.
/// Throws std::invalid_argument if `blocked` has a blank.
std::string to_lp(const Instance& instance);

}  // namespace windoku
