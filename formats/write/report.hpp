// What a command has to say about one puzzle, before it takes any format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "windoku/puzzle/candidates.hpp"
#include "windoku/puzzle/verdict.hpp"

namespace windoku {

struct Field;

/// Whatever JSON can hold.
struct Value {
  using List = std::vector<Value>;
  using Object = std::vector<Field>;

  std::variant<bool, std::uint64_t, double, std::string, List, Object> content;
};

struct Field {
  std::string_view key;
  Value value;
};

/// How every command writes these in JSON: "r4c7", 5 and {"cell": "r4c7", "digit": 5}.
inline Value value_of(Cell cell) { return {cell.name()}; }
inline Value value_of(Digit digit) { return {static_cast<std::uint64_t>(digit.value())}; }
inline Value value_of(Placement placement) {
  return {Value::Object{{"cell", value_of(placement.cell)}, {"digit", value_of(placement.digit)}}};
}

struct Report {
  std::optional<Grid> puzzle;  ///< Empty for an unreadable record, whose status is written as "invalid".
  std::optional<Status> status;
  std::optional<Grid> solution;
  std::optional<Grid> second_solution;
  /// Whether the solution, not the puzzle, opens the line.
  bool solution_leads = false;
  /// For the grid format, which draws them in place of the puzzle.
  std::optional<Candidates> candidates;

  /// For JSON and CSV, beside the puzzle, status, solutions and note.
  std::vector<Field> fields;
  /// For the line format: all that stands between the cells and the note, tab-separated.
  std::string line_fields;
  /// For the grid format: lines to show under the grid.
  std::string caption;

  std::string note;
};

}  // namespace windoku
