// One row of a grid: packed, spaced, framed, or from a spreadsheet.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "windoku/formats/read/sketch.hpp"
#include "windoku/puzzle/sets.hpp"

namespace windoku {

/// Beside the cell symbols, a row's cells can be these.
inline constexpr char kEmptyField = ' ';
inline constexpr char kNoCell = '!';
inline constexpr char kListed = '&';        ///< "135" in a grid of candidates.
inline constexpr char kGivenMarks = '{';    ///< "{135}" in the grid view, alone or after a command's finding.
inline constexpr char kFinding = '(';       ///< "(135)" or "9/6" in the grid view.
inline constexpr char kBracketedOne = 'A';  ///< "[1]" in the grid view; the next letters are "[2]" to "[9]".

struct Row {
  std::string cells;  ///< Nine, unless the row is mistyped or its spreadsheet has other columns.
  std::string fault;  ///< If set, it completes "row 3 ...".
  std::array<DigitSet, kSide> marks = {};  ///< Of the cells that hold several digits.
  bool is_lettered = false;                ///< The digits stand for the letters of a map.
};

/// A cell symbol, `kEmptyField` or `kNoCell`.
char cell_of_field(std::string_view field);

/// A spreadsheet's row, in which an empty field is a blank.
std::optional<Row> read_fields(const Sketch& sketch);
/// A row in which some cell holds several digits or a mark.
std::optional<Row> read_marked_row(const Sketch& sketch);
/// A ninth of 729 characters of pencil marks. Unless it `continues_grid`, it must be one that is no puzzle.
std::optional<Row> read_candidate_row(std::string_view symbols, bool continues_grid);
/// A row of a map whose labels are the letters A to I.
std::optional<Row> read_lettered_row(const Sketch& sketch);
/// Any other row.
std::optional<Row> read_plain_row(const Sketch& sketch);

/// The cells in the strings of a line of source code, if each has a row or more. Else empty.
std::string quoted_cells(const Sketch& sketch);

/// Whether the line is only part of a frame, or names the columns. Nine strokes, such as "---------", could
/// be blanks and are a row.
bool is_rule(const Sketch& sketch);

}  // namespace windoku
