// A page as plain data: what stands where. Layout makes it and drawing follows it.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "windoku/formats/print/paper.hpp"
#include "windoku/puzzle/rules.hpp"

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

/// From one line of a text to the next, as a multiple of its size.
inline constexpr double kLeading = 1.35;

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

/// The side of a board whose digits, at this share of a cell, are a hair above `digit_size`.
inline double side_for(double digit_size, double share) {
  const double cells = kSide * (digit_size + 0.05) / share;
  return cells + BoardMeasures(1.01 * cells).thick_line;
}

/// A drawn grid. Its frame lies inside the box, which is square, and outside clues lie around that.
struct Board {
  Box box;
  Rules rules = Rules();
  Grid clues;
  std::optional<Grid> solution;  ///< Set for an answer.
  std::vector<Text> labels;      ///< In its cells.

  [[nodiscard]] Box box_of(Cell cell) const {
    const BoardMeasures measures(box.width);
    const double inset = measures.thick_line / 2;
    return {box.left + inset + cell.column() * measures.cell, box.top + inset + cell.row() * measures.cell,
            measures.cell, measures.cell};
  }

  [[nodiscard]] double digit_size() const {
    return BoardMeasures(box.width).cell * (solution ? kAnswerDigitShare : kPuzzleDigitShare);
  }
};

/// A few cells that show what a kind of figure looks like.
struct Sample {
  Box box;
  Figure figure;
};

struct Bookmark {
  std::string title;
  bool is_nested = false;  ///< Under the last bookmark that is not.
};

struct Page {
  Paper paper;
  std::vector<Text> texts;
  std::vector<Board> boards;
  std::vector<Box> lines;  ///< Thin and grey, each from a box's first corner to its last.
  std::vector<Bookmark> bookmarks;
  double least_text = kSmallestText;  ///< No text is set smaller to make it fit.
  std::vector<Sample> samples = {};
};

}  // namespace windoku::print
