// Cages, lines, dots and outside clues as plain shapes and labels. The printer and the page draw just these,
// so neither knows a kind. Lengths are in cells, from the grid's top left corner.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "windoku/puzzle/figures/kind.hpp"

namespace windoku {

/// The size of a value in the grid: the usual one, and the largest that leaves room for the digits.
inline constexpr double kUsualValueSize = 0.27;
inline constexpr double kLargestValueSize = 0.36;

struct Point {
  double x;
  double y;
};

/// `pale` and `full` are strengths of the figure's ink. A digit can be read on all but `full`.
enum class Tone { none, paper, pale, full };

/// A path with round ends and joins or, if it has a radius, a disc about its one point.
struct Shape {
  std::vector<Point> points;
  double radius = 0;
  Tone fill = Tone::none;
  Tone line = Tone::none;
  double width = 0;
  double dash = 0;
  double gap = 0;  ///< Between dashes. Without one the line is whole.
};

/// Digits or capitals, in the colour of the grid's own digits or else in that of the paper.
struct Lettering {
  std::string text;
  Point centre;
  double size;
  bool is_reversed = false;
};

struct FigureDrawing {
  FigureLook::Ink ink;
  std::vector<Shape> under =
      {};  ///< The grid's lines. Of all figures' shapes here, paint the broadest first.
  std::vector<Shape> over = {};
  std::vector<Lettering> labels = {};
  /// The cell whose top a label takes, so that its digit or marks should give way.
  std::optional<Cell> headed_cell = {};
};

/// The room that labels take outside the grid. It leaves a board square, and is the same at any value size.
struct Margins {
  double before = 0;  ///< Above and to the left.
  double after = 0;
};

/// One for each figure. They are made together, so that values keep out of each other's way.
std::vector<FigureDrawing> drawings_of(std::span<const Figure> figures, double value_size = kUsualValueSize);

Margins margins_of(std::span<const FigureDrawing> drawings);

/// A sample shows in so many cells from the top left corner, its margin included.
inline constexpr int kSampleColumns = 3;
inline constexpr int kSampleRows = 2;

/// A figure that shows what its kind looks like.
Figure sample_of(const FigureKind& kind);

}  // namespace windoku
