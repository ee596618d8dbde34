// What a command has to say about one puzzle, before it takes any format.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "windoku/puzzle/candidates.hpp"
#include "windoku/puzzle/verdict.hpp"

namespace windoku {

using Json = nlohmann::ordered_json;

/// How every command writes these in JSON: "r4c7", 5, {"cell": "r4c7", "digit": 5}, and a set as a list.
void to_json(Json& json, Cell cell);
void to_json(Json& json, Digit digit);
void to_json(Json& json, Placement placement);
void to_json(Json& json, CellSet cells);
void to_json(Json& json, DigitSet digits);
/// 81 texts, such as "259". A filled cell has its digit.
void to_json(Json& json, const Candidates& candidates);

struct Report {
  std::optional<Grid> puzzle;  ///< Empty for an unreadable record, whose status is written as "invalid".
  CandidateSet struck;         ///< The puzzle's pencil marks.
  Rules rules{Variant::windoku};
  /// A line names composed rules always, and the four variants only if this is set.
  bool names_rules = false;

  std::optional<Status> status;
  std::optional<Grid> solution;
  std::optional<Grid> second_solution;
  /// Whether the solution, not the puzzle, opens the line.
  bool solution_leads = false;
  /// For the grid format, which draws them in place of the puzzle.
  std::optional<Candidates> candidates;
  /// Likewise a player's entries and marks, with the rows and columns labelled.
  std::optional<Puzzle> paper;
  /// The cells that the grid format picks out.
  CellSet marked;

  /// For JSON and CSV: an object, to stand beside the puzzle, status, solutions and note.
  Json fields;
  /// For the line format: all that stands between the cells and the note, tab-separated.
  std::string line_fields;
  /// For the grid format: lines to show under the grid.
  std::string caption;
  std::string note;
};

}  // namespace windoku
