#include "windoku/formats/print/drawing.hpp"

namespace windoku::print {
namespace {

// Shares of full black. Lines and digits are solid, because a press prints grey as dots.
constexpr double kBlack = 1;
constexpr double kWindowGrey = 0.16;
constexpr double kDiagonalGrey = 0.45;
static_assert(kWindowGrey >= kLightestGrey && kDiagonalGrey >= kLightestGrey);

void set_ink(cairo_t* canvas, double share) { cairo_set_source_rgb(canvas, 1 - share, 1 - share, 1 - share); }

// The lowest and the highest cell of a house: opposite corners of a box, the ends of a diagonal.
std::pair<Cell, Cell> ends_of(const House& house) {
  Cell last;
  for (const Cell cell : house.cells) last = cell;
  return {house.cells.first(), last};
}

class BoardDrawing {
 public:
  BoardDrawing(cairo_t* canvas, const Rules& rules, const Board& board)
      : canvas_(canvas),
        rules_(rules),
        board_(board),
        shown_(board.solution.value_or(board.clues)),
        measures_(board.box.width) {}

  void shade_windows() const {
    // One fill for all cells, so that no viewer shows seams between them.
    for (const Cell cell : rules_.cells_in(HouseKind::window)) outline(cell, cell);
    set_ink(canvas_, kWindowGrey);
    cairo_fill(canvas_);
  }

  void mark_diagonals() const {
    for (const House& house : rules_.houses()) {
      if (house.kind != HouseKind::diagonal) continue;
      const auto [first, last] = ends_of(house);
      for (const Cell cell : house.cells) cross(cell, first.column() < last.column());
    }
    stroke(kDiagonalGrey, 1.4 * measures_.thin_line);
  }

  void rule_lines() const {
    const Box all = extent(kCells.front(), kCells.back());
    for (int line = 1; line < kSide; ++line) {
      const Box cell = extent(Cell(line, line), Cell(line, line));
      cairo_move_to(canvas_, cell.left, all.top);
      cairo_line_to(canvas_, cell.left, all.bottom());
      cairo_move_to(canvas_, all.left, cell.top);
      cairo_line_to(canvas_, all.right(), cell.top);
    }
    stroke(kBlack, measures_.thin_line);
    for (const House& house : rules_.houses()) {
      if (house.kind != HouseKind::box) continue;
      const auto [first, last] = ends_of(house);
      outline(first, last);
    }
    stroke(kBlack, measures_.thick_line);
  }

  void write_digits(Typesetter& typesetter) const {
    const double size = measures_.cell * (board_.solution ? kAnswerDigitShare : kPuzzleDigitShare);
    const Weight clue_weight = board_.solution ? Weight::bold : Weight::medium;
    set_ink(canvas_, kBlack);
    for (const auto& [cell, digit] : shown_.clues()) {
      typesetter.show(canvas_, digit, extent(cell, cell), size,
                      board_.clues[cell] ? clue_weight : Weight::regular);
    }
  }

 private:
  [[nodiscard]] Box extent(Cell first, Cell last) const {
    const double inset = measures_.thick_line / 2;
    const double cell = measures_.cell;
    return {board_.box.left + inset + first.column() * cell, board_.box.top + inset + first.row() * cell,
            (last.column() - first.column() + 1) * cell, (last.row() - first.row() + 1) * cell};
  }

  void outline(Cell first, Cell last) const {
    const Box box = extent(first, last);
    cairo_rectangle(canvas_, box.left, box.top, box.width, box.height);
  }

  // A line from corner to corner, broken where it would strike through a digit.
  void cross(Cell cell, bool runs_rightward) const {
    const Box box = extent(cell, cell);
    const auto segment = [&](double from, double to) {
      const auto x = [&](double share) {
        return box.left + box.width * (runs_rightward ? share : 1 - share);
      };
      cairo_move_to(canvas_, x(from), box.top + box.height * from);
      cairo_line_to(canvas_, x(to), box.top + box.height * to);
    };
    if (shown_[cell]) {
      segment(0, 0.22);
      segment(0.78, 1);
    } else {
      segment(0, 1);
    }
  }

  void stroke(double ink, double width) const {
    set_ink(canvas_, ink);
    cairo_set_line_width(canvas_, width);
    cairo_stroke(canvas_);
  }

  cairo_t* canvas_;
  const Rules& rules_;
  const Board& board_;
  Grid shown_;
  BoardMeasures measures_;
};

}  // namespace

void draw(cairo_t* canvas, Typesetter& typesetter, const Rules& rules, const Page& page) {
  set_ink(canvas, kBlack);
  for (const Text& text : page.texts) typesetter.show(canvas, text);
  for (const Board& board : page.boards) {
    const BoardDrawing drawing(canvas, rules, board);
    cairo_new_path(canvas);
    drawing.shade_windows();
    drawing.mark_diagonals();
    drawing.rule_lines();
    drawing.write_digits(typesetter);
  }
}

}  // namespace windoku::print
