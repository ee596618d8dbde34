// One row of a grid: packed, spaced, framed, or from a spreadsheet.
#pragma once

#include <optional>
#include <string>

#include "windoku/formats/read/sketch.hpp"

namespace windoku {

/// Beside the cell symbols, a row's cells can be these.
inline constexpr char kEmptyField = ' ';
inline constexpr char kPencilMarks = '?';   ///< "(135)" or "9/6" in the grid view.
inline constexpr char kBracketedOne = 'A';  ///< "[1]" in the grid view; the next letters are "[2]" to "[9]".

struct Row {
  std::string cells;  ///< Nine, unless the row is mistyped or its spreadsheet has other columns.
  std::string fault;  ///< If set, it completes "row 3 ...".
};

/// A spreadsheet's row, in which an empty field is a blank.
std::optional<Row> read_fields(const Sketch& sketch);
/// A row in which some cell holds several digits or a mark.
std::optional<Row> read_marked_row(const Sketch& sketch);
/// Any other row.
std::optional<Row> read_plain_row(const Sketch& sketch);

/// Whether the line is only part of a frame. Nine strokes, such as "---------", could be blanks and are a
/// row.
bool is_rule(const Sketch& sketch);

}  // namespace windoku
