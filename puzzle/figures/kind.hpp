// All that the project knows of a kind of figure. A new kind is one entry in one of this folder's tables:
// cages.cpp, lines.cpp, dots.cpp or clues.cpp.
#pragma once

#include "windoku/puzzle/figures/diagram.hpp"
#include "windoku/puzzle/rules.hpp"

namespace windoku {

/// Which cells a figure may have. It is also how a setter picks them, and where the figure is drawn.
enum class Extent {
  whole_grid,  ///< None: it is a rule that only words tell.
  area,        ///< Any cells. Drawn as a dashed outline, with the value in its first corner.
  cell,
  line,           ///< Each cell touches the one before, at least at a corner. Its direction matters.
  pill_and_line,  ///< Two neighbours in reading order, and a line that starts beside either.
  either_way,     ///< A line that means the same from both ends.
  neighbours,     ///< Two cells with an edge between them, on which it is drawn.
  corner,         ///< The four cells around a corner, on which it is drawn.
  diagonal,       ///< From edge to edge. The value stands outside, before the first cell.
  row_or_column,  ///< The value stands outside, before the first cell.
};

/// The number after the `=`.
struct ValueRule {
  int least = 0;
  int most = -1;  ///< By default, the kind takes none.
  bool is_needed = false;
  int step = 1;
  /// What a figure that gives none has.
  std::optional<int> usual = {};
  /// Its digits are a list, in any order.
  bool lists_digits = false;
};

/// How it is conventionally drawn, within what its Extent settles.
struct FigureLook {
  enum class Ink { black, grey, green, purple, blue };
  /// Lines differ by this as well as by their ink, so that they can be told apart in grey.
  enum class Stroke { none, thin, thick, dashed, dotted, hollow };
  enum class Sign { none, disc, ring, pill, square, arrowhead, roman_numeral };

  Ink ink = Ink::black;
  Stroke stroke = Stroke::none;
  Sign first = Sign::none;  ///< At a line's start, or the only one.
  Sign last = Sign::none;
};

/// What a machine may depend on beside its own figure.
struct FigureContext {
  std::span<const Figure> figures;
  std::span<const House> houses;
};

struct FigureKind {
  std::string_view name;  ///< In --rules.
  std::string_view noun;  ///< In a sentence.
  /// The rule in English. Print has it in each of its languages, under the kind's name.
  std::string_view rule;
  Extent extent;
  int fewest_cells = 1;
  int most_cells = kCellCount;
  ValueRule value = {};
  FigureLook look = {};
  /// In an f-puzzles payload. After a colon stands a member of that key's list.
  std::string_view link_key;
  /// A grid keeps the figure if all of these accept.
  std::vector<Machine> (*machines)(const Figure& figure, const FigureContext& context);
};

/// In the order in which rules name them.
std::span<const FigureKind> figure_kinds();
/// Null if there is none.
const FigureKind* figure_kind_named(std::string_view name);

/// The figure's own, or else the usual one of its kind. Requires one.
int value_of(const Figure& figure);

/// "r1c1r1c2", in any letter case; "r3" and "c4" alone are a whole row and column. Nothing if it is no such
/// list.
std::optional<std::vector<Cell>> parse_cell_list(std::string_view text);

/// The reverse of Figure::spelling. Nothing unless it starts with a kind's name; else it throws as the
/// constructor does.
std::optional<Figure> parse_figure(std::string_view spelling);

std::vector<FigureKind> cage_kinds();
std::vector<FigureKind> line_kinds();
std::vector<FigureKind> dot_kinds();
std::vector<FigureKind> clue_kinds();

}  // namespace windoku
