#include "windoku/formats/print/figures.hpp"

#include <cairo.h>

#include <algorithm>
#include <array>
#include <map>
#include <numbers>

namespace windoku::print {
namespace {

// Shares of full black. A pale figure stands out from a window, and a digit from the figure.
constexpr double kPaleGrey = 0.33;
constexpr double kFullGrey = 0.5;
static_assert(kPaleGrey >= kLightestGrey);

void set_tone(cairo_t* canvas, Tone tone, FigureLook::Ink ink = FigureLook::Ink::black) {
  const double full = ink == FigureLook::Ink::black ? 1 : kFullGrey;
  const double light = 1 - std::array{0.0, 0.0, kPaleGrey, full}.at(static_cast<std::size_t>(tone));
  cairo_set_source_rgb(canvas, light, light, light);
}

Box grid_within(const Box& room, const Margins& margins) {
  const double cell = room.width / (margins.before + kSide + margins.after);
  const double side = room.width - cell * (margins.before + margins.after);
  return {room.left + cell * margins.before, room.top + cell * margins.before, side, side};
}

}  // namespace

double smallest_text_of(const Board& board, double side) {
  const std::vector<FigureDrawing> drawings = drawings_of(board.rules.figures(), kLargestValueSize);
  double share = board.solution ? kAnswerDigitShare : kPuzzleDigitShare;
  for (const FigureDrawing& drawing : drawings) {
    for (const Lettering& label : drawing.labels) share = std::min(share, label.size);
  }
  return share * BoardMeasures(grid_within({.width = side}, margins_of(drawings)).width).cell;
}

Board placed(Board board, const Box& room, double least_text) {
  if (smallest_text_of(board, room.width) < least_text) board.rules = board.rules.without_figures();
  board.box = grid_within(room, margins_of(drawings_of(board.rules.figures())));
  return board;
}

FigurePainter::FigurePainter(cairo_t* canvas, std::span<const Figure> figures, const Box& first_cell,
                             double least_text)
    : canvas_(canvas),
      first_cell_(first_cell),
      drawings_(drawings_of(
          figures, std::clamp((least_text + 0.01) / first_cell.width, kUsualValueSize, kLargestValueSize))) {}

bool FigurePainter::heads_cells() const {
  return std::ranges::any_of(drawings_,
                             [](const FigureDrawing& each) { return each.headed_cell.has_value(); });
}

void FigurePainter::paint_under() const {
  std::multimap<double, std::pair<const Shape*, FigureLook::Ink>, std::greater<>> by_breadth;
  for (const FigureDrawing& drawing : drawings_) {
    for (const Shape& shape : drawing.under)
      by_breadth.insert({shape.fill == Tone::none ? shape.width : 1, {&shape, drawing.ink}});
  }
  for (const auto& [breadth, inked] : by_breadth) paint(*inked.first, inked.second);
}

void FigurePainter::paint_over(Typesetter& typesetter) const {
  const double cell = first_cell_.width;
  for (const FigureDrawing& drawing : drawings_) {
    for (const Shape& shape : drawing.over) paint(shape, drawing.ink);
  }
  for (const FigureDrawing& drawing : drawings_) {
    for (const auto& [text, centre, size, is_reversed] : drawing.labels) {
      set_tone(canvas_, is_reversed ? Tone::paper : Tone::full);
      typesetter.show(canvas_, text, {first_cell_.left + centre.x * cell, first_cell_.top + centre.y * cell},
                      size * cell, Weight::medium);
    }
  }
}

void FigurePainter::paint(const Shape& shape, FigureLook::Ink ink) const {
  const double cell = first_cell_.width;
  cairo_save(canvas_);
  cairo_new_path(canvas_);
  for (const Point point : shape.points) {
    const double x = first_cell_.left + point.x * cell;
    const double y = first_cell_.top + point.y * cell;
    if (shape.radius > 0) {
      cairo_arc(canvas_, x, y, shape.radius * cell, 0, 2 * std::numbers::pi);
    } else {
      cairo_line_to(canvas_, x, y);
    }
  }
  set_tone(canvas_, shape.fill, ink);
  if (shape.fill != Tone::none) cairo_fill_preserve(canvas_);
  const std::array pattern = {shape.dash * cell, shape.gap * cell};
  if (shape.gap > 0) cairo_set_dash(canvas_, pattern.data(), pattern.size(), 0);
  cairo_set_line_cap(canvas_, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(canvas_, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width(canvas_, std::max(kThinnestLine, shape.width * cell));
  set_tone(canvas_, shape.line, ink);
  if (shape.line != Tone::none) cairo_stroke(canvas_);
  cairo_new_path(canvas_);
  cairo_restore(canvas_);
}

}  // namespace windoku::print
