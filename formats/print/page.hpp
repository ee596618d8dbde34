// A page as plain data: what stands where. Layout makes it and drawing follows it.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "windoku/formats/print/paper.hpp"
#include "windoku/puzzle/grid.hpp"

namespace windoku::print {

/// Measured from the page's top left corner.
struct Box {
  double left;
  double top;
  double width;
  double height;

  [[nodiscard]] double right() const { return left + width; }
  [[nodiscard]] double bottom() const { return top + height; }
};

/// The values are OpenType's.
enum class Weight { regular = 400, medium = 500, bold = 700 };
enum class Align { left, centre, right };

/// Wrapped to the box's width, centred in its height, and set smaller if it would not fit.
struct Text {
  std::string words;
  Box box;
  double size;
  Weight weight = Weight::regular;
  Align align = Align::centre;
};

/// The size of a board's digits as a share of the cell. Nobody writes in an answer, so its digits fill more.
inline constexpr double kPuzzleDigitShare = 0.62;
inline constexpr double kAnswerDigitShare = 0.68;

/// A drawn grid. Its frame lies inside the box, which is square.
struct Board {
  Box box;
  Grid clues;
  std::optional<Grid> solution;  ///< Set for an answer.
};

/// The lines and cells of a board with the given side.
struct BoardMeasures {
  explicit BoardMeasures(double side)
      : thin_line(std::max(kThinnestLine, side / 450)),
        thick_line(std::max(2.5 * kThinnestLine, side / 105)),
        cell((side - thick_line) / kSide) {}

  double thin_line;
  double thick_line;
  double cell;
};

struct Bookmark {
  std::string title;
  bool is_nested = false;  ///< Under the last bookmark that is not.
};

struct Page {
  Paper paper;
  std::vector<Text> texts;
  std::vector<Board> boards;
  std::vector<Bookmark> bookmarks;
};

}  // namespace windoku::print
