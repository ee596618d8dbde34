#include "windoku/formats/print/drawing.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "windoku/formats/print/figures.hpp"
#include "windoku/formats/print/marking.hpp"
#include "windoku/puzzle/shapes.hpp"

namespace windoku::print {
namespace {

// Shares of full black. Lines and digits are solid, because a press prints grey as dots.
constexpr double kBlack = 1;
constexpr double kWindowGrey = 0.16;
constexpr double kMarkGrey = 0.45;
static_assert(kWindowGrey >= kLightestGrey && kMarkGrey >= kLightestGrey);

constexpr double kFullTurn = 2 * std::numbers::pi;

// A regular shape about a point.
struct Emblem {
  int corners;          // none for a circle
  double turn;          // of its first corner from the top, as a share of the angle between two
  double scale;         // so that all look equally large
  int corner_step = 1;  // 2 makes a star
};

constexpr Emblem kCircle = {0, 0, 1};
constexpr Emblem kSquare = {4, 0.5, 1.25};
// They are drawn solid, and then once more hollow.
constexpr std::array<Emblem, kSymbolCount / 2> kSymbols = {
    {kCircle, {3, 0, 1.25}, kSquare, {3, 0.5, 1.25}, {5, 0, 1.35, 2}, {4, 0, 1.25}}};

void set_ink(cairo_t* canvas, double share) { cairo_set_source_rgb(canvas, 1 - share, 1 - share, 1 - share); }

enum class Way { across, down };

// Empty at the edge.
CellSet step_from(Cell cell, Way way) {
  if (way == Way::across)
    return cell.column() + 1 < kSide ? CellSet{Cell(cell.row(), cell.column() + 1)} : CellSet();
  return cell.row() + 1 < kSide ? CellSet{Cell(cell.row() + 1, cell.column())} : CellSet();
}

class BoardDrawing {
 public:
  BoardDrawing(cairo_t* canvas, const Board& board)
      : canvas_(canvas),
        board_(board),
        marking_(marking_of(board.rules)),
        shown_(board.solution.value_or(board.clues)),
        measures_(board.box.width) {}

  void shade() const {
    // One fill for all cells, so that no viewer shows seams between them.
    for (const Box& run : runs_of(marking_.shaded, Way::across)) outline(run);
    set_ink(canvas_, kWindowGrey);
    cairo_fill(canvas_);
  }

  void mark_houses() const {
    for (const House& house : board_.rules.houses()) {
      if (look_of(house) != Look::line) continue;
      for (const Cell cell : house.cells) cross(cell, house.cells.contains(kCells.front()));
    }
    for (const Cell cell : marking_.in_circles) trace(kCircle, cell, 0.5, 0.5, 0.38);
    for (const Cell cell : marking_.in_squares) trace(kSquare, cell, 0.5, 0.5, 0.43);
    stroke(kMarkGrey, 1.4 * measures_.thin_line);
  }

  void add_badges() const {
    for (std::size_t index = 0; index < marking_.badges.size(); ++index) {
      const auto& [cells, corner] = marking_.badges[index];
      for (const Cell cell : cells) {
        trace(kSymbols.at(index % kSymbols.size()), cell, corner % 2 == 0 ? 0.2 : 0.8, corner < 2 ? 0.2 : 0.8,
              0.08);
      }
      set_ink(canvas_, index < kSymbols.size() ? kMarkGrey : 0);
      cairo_fill_preserve(canvas_);
      cairo_set_line_join(canvas_, CAIRO_LINE_JOIN_ROUND);
      stroke(kMarkGrey, kThinnestLine);
    }
  }

  void rule_lines() const {
    const Box first = board_.box_of(kCells.front());
    const Box all = {first.left, first.top, kSide * first.width, kSide * first.height};
    for (int index = 1; index < kSide; ++index) {
      const Box cell = board_.box_of(Cell(index, index));
      line(cell.left, all.top, cell.left, all.bottom());
      line(all.left, cell.top, all.right(), cell.top);
    }
    stroke(kBlack, measures_.thin_line);

    outline(all);
    for (const Box& run : runs_of(past_borders(Way::across), Way::down))
      line(run.left, run.top, run.left, run.bottom());
    for (const Box& run : runs_of(past_borders(Way::down), Way::across))
      line(run.left, run.top, run.right(), run.top);
    cairo_set_line_join(canvas_, CAIRO_LINE_JOIN_MITER);
    cairo_set_line_cap(canvas_, CAIRO_LINE_CAP_SQUARE);  // closes the corners of a jigsaw
    stroke(kBlack, measures_.thick_line);
    cairo_set_line_cap(canvas_, CAIRO_LINE_CAP_BUTT);
  }

  // Under values in the cells' corners, all digits are a little smaller and lower.
  void write_digits(Typesetter& typesetter, bool gives_way) const {
    const Weight clue_weight = board_.solution ? Weight::bold : Weight::medium;
    set_ink(canvas_, kBlack);
    for (const auto& [cell, digit] : shown_.clues()) {
      Box box = board_.box_of(cell);
      if (gives_way) box.top += 0.08 * box.height;
      typesetter.show(canvas_, {digit.symbol()}, box, gives_way ? 0.56 * box.height : board_.digit_size(),
                      board_.clues[cell] ? clue_weight : Weight::regular);
    }
  }

 private:
  void outline(const Box& box) const { cairo_rectangle(canvas_, box.left, box.top, box.width, box.height); }

  void line(double from_x, double from_y, double to_x, double to_y) const {
    cairo_move_to(canvas_, from_x, from_y);
    cairo_line_to(canvas_, to_x, to_y);
  }

  // The cells that a step this way reaches from another box or region.
  [[nodiscard]] CellSet past_borders(Way way) const {
    CellSet past;
    for (const House& house : board_.rules.houses()) {
      for (const Cell cell : house.is_box_or_region() ? house.cells : CellSet())
        past |= step_from(cell, way) - house.cells;
    }
    return past;
  }

  // One box for each straight run of cells, since writing coordinates is most of the time that a book takes.
  [[nodiscard]] std::vector<Box> runs_of(CellSet cells, Way way) const {
    std::vector<Box> runs;
    while (!cells.empty()) {
      Cell last = cells.first();
      const Box start = board_.box_of(last);
      for (cells.erase(last); cells.meets(step_from(last, way)); cells.erase(last))
        last = step_from(last, way).first();
      const Box end = board_.box_of(last);
      runs.push_back({start.left, start.top, end.right() - start.left, end.bottom() - start.top});
    }
    return runs;
  }

  // A line from corner to corner, broken where it would strike through a digit.
  void cross(Cell cell, bool runs_rightward) const {
    const Box box = board_.box_of(cell);
    const auto x = [&](double share) { return box.left + box.width * (runs_rightward ? share : 1 - share); };
    const auto segment = [&](double from, double to) {
      line(x(from), box.top + box.height * from, x(to), box.top + box.height * to);
    };
    if (shown_[cell]) {
      segment(0, 0.22);
      segment(0.78, 1);
    } else {
      segment(0, 1);
    }
  }

  // The emblem's middle and its size are shares of the cell.
  void trace(const Emblem& emblem, Cell cell, double across, double down, double size) const {
    const Box box = board_.box_of(cell);
    const double x = box.left + across * box.width;
    const double y = box.top + down * box.height;
    const double radius = size * emblem.scale * box.width;
    cairo_new_sub_path(canvas_);
    if (emblem.corners == 0) cairo_arc(canvas_, x, y, radius, 0, kFullTurn);
    for (int corner = 0; corner < emblem.corners; ++corner) {
      const double angle = kFullTurn * (corner * emblem.corner_step + emblem.turn) / emblem.corners;
      cairo_line_to(canvas_, x + radius * std::sin(angle), y - radius * std::cos(angle));
    }
    cairo_close_path(canvas_);
  }

  void stroke(double ink, double width) const {
    set_ink(canvas_, ink);
    cairo_set_line_width(canvas_, width);
    cairo_stroke(canvas_);
  }

  cairo_t* canvas_;
  const Board& board_;
  Marking marking_;
  Grid shown_;
  BoardMeasures measures_;
};

void draw_sample(cairo_t* canvas, Typesetter& typesetter, const Sample& sample, double least_text) {
  const Box& box = sample.box;
  const double cell = box.width / kSampleColumns;
  const std::span figures(&sample.figure, 1);
  const int margin = margins_of(drawings_of(figures)).before > 0 ? 1 : 0;
  const FigurePainter painter(canvas, figures,
                              {box.left + margin * cell, box.top + margin * cell, cell, cell}, least_text);
  painter.paint_under();
  for (int row = margin; row < kSampleRows; ++row) {
    for (int column = margin; column < kSampleColumns; ++column)
      cairo_rectangle(canvas, box.left + column * cell, box.top + row * cell, cell, cell);
  }
  set_ink(canvas, kBlack);
  cairo_set_line_width(canvas, kThinnestLine);
  cairo_stroke(canvas);
  painter.paint_over(typesetter);
}

}  // namespace

void draw(cairo_t* canvas, Typesetter& typesetter, const Page& page) {
  set_ink(canvas, kBlack);
  for (const Text& text : page.texts) typesetter.show(canvas, text, page.least_text);
  cairo_new_path(canvas);
  for (const Box& line : page.lines) {
    cairo_move_to(canvas, line.left, line.top);
    cairo_line_to(canvas, line.right(), line.bottom());
  }
  set_ink(canvas, kMarkGrey);
  cairo_set_line_width(canvas, kThinnestLine);
  cairo_stroke(canvas);
  for (const Sample& sample : page.samples) draw_sample(canvas, typesetter, sample, page.least_text);
  for (const Board& board : page.boards) {
    const BoardDrawing drawing(canvas, board);
    const FigurePainter figures(canvas, board.rules.figures(), board.box_of(kCells.front()), page.least_text);
    cairo_new_path(canvas);
    drawing.shade();
    figures.paint_under();
    drawing.mark_houses();
    drawing.add_badges();
    drawing.rule_lines();
    figures.paint_over(typesetter);
    drawing.write_digits(typesetter, figures.heads_cells());
    for (const Text& label : board.labels) typesetter.show(canvas, label, page.least_text);
  }
}

}  // namespace windoku::print
