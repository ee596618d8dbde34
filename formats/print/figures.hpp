// The room that a board's figures need, and their means in grey.
#pragma once

#include "windoku/formats/figure_drawing.hpp"
#include "windoku/formats/print/typesetter.hpp"

namespace windoku::print {

/// The size of the board's digits or of its figures' values, whichever is less, in a square of this side.
double smallest_text_of(const Board& board, double side);

/// Sets the board in a square, clues outside its grid included. Where figures would take a text under
/// `least_text` it goes without them, so a puzzle needs the check above first.
Board placed(Board board, const Box& room, double least_text);

/// Paints figures in two layers, between which the grid's lines belong.
class FigurePainter {
 public:
  /// `first_cell` is the box of r1c1.
  FigurePainter(cairo_t* canvas, std::span<const Figure> figures, const Box& first_cell, double least_text);

  void paint_under() const;
  void paint_over(Typesetter& typesetter) const;

  /// Whether a value takes the top of some cell.
  [[nodiscard]] bool heads_cells() const;

 private:
  void paint(const Shape& shape, FigureLook::Ink ink) const;

  cairo_t* canvas_;
  Box first_cell_;
  std::vector<FigureDrawing> drawings_;
};

}  // namespace windoku::print
