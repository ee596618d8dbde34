#include "windoku/formats/figure_drawing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "windoku/formats/outline.hpp"
#include "windoku/puzzle/shapes.hpp"

namespace windoku {
namespace {

using Sign = FigureLook::Sign;
using Stroke = FigureLook::Stroke;

constexpr double kFineWidth = 0.022;
constexpr double kThinWidth = 0.045;
constexpr double kSignRadius = 0.37;  // of one that holds a cell's digit
constexpr double kDotRadius = 0.115;
constexpr double kOutsideSize = 0.44;
static_assert(kOutsideSize >= kLargestValueSize);

// Of a character, as shares of its size.
constexpr double kLetterWidth = 0.62;
constexpr double kLetterHeight = 0.73;

Point operator+(Point one, Point other) { return {one.x + other.x, one.y + other.y}; }
Point operator-(Point one, Point other) { return {one.x - other.x, one.y - other.y}; }
Point operator*(double factor, Point point) { return {factor * point.x, factor * point.y}; }
double length_of(Point way) { return std::hypot(way.x, way.y); }
Point heading(Point from, Point to) { return 1 / length_of(to - from) * (to - from); }
Point centre_of(Cell cell) { return {cell.column() + 0.5, cell.row() + 0.5}; }
Point between(Cell one, Cell other) { return 0.5 * (centre_of(one) + centre_of(other)); }

Point turned(Point way, double angle) {
  return {way.x * std::cos(angle) - way.y * std::sin(angle),
          way.x * std::sin(angle) + way.y * std::cos(angle)};
}

Shape path(std::vector<Point> points, Tone tone, double width) {
  return {.points = std::move(points), .line = tone, .width = width};
}

// Stretches the pattern a little, so that both ends of the path show.
Shape dashed(Shape shape, double dash, double gap) {
  double length = 0;
  for (std::size_t at = 1; at < shape.points.size(); ++at)
    length += length_of(shape.points[at] - shape.points[at - 1]);
  const double gaps = std::max(1.0, std::round((length - dash) / (dash + gap)));
  const double stretch = 0.999 * length / (gaps * (dash + gap) + dash);
  shape.dash = stretch * dash;
  shape.gap = stretch * gap;
  return shape;
}

Shape rectangle(Point centre, Point half, Tone fill) {
  return {.points = {centre - half, centre + Point{half.x, -half.y}, centre + half,
                     centre + Point{-half.x, half.y}},
          .fill = fill};
}

Shape arrowhead(Point tip, Point way, double size, double width) {
  constexpr double kSpread = 0.6;
  return path({tip - size * turned(way, kSpread), tip, tip - size * turned(way, -kSpread)}, Tone::full,
              width);
}

Shape pill(Point first, Point second) {
  constexpr int kSteps = 12;
  std::vector<Point> points;
  for (const auto& [end, other] : {std::pair(first, second), std::pair(second, first)}) {
    for (int step = 0; step <= kSteps; ++step)
      points.push_back(end + kSignRadius *
                                 turned(heading(other, end), std::numbers::pi * (1.0 * step / kSteps - 0.5)));
  }
  points.push_back(points.front());
  return path(points, Tone::full, kThinWidth);
}

std::vector<Shape> line_through(const std::vector<Point>& points, Stroke stroke) {
  switch (stroke) {
    case Stroke::none:
      break;
    case Stroke::thin:
      return {path(points, Tone::full, kThinWidth)};
    case Stroke::thick:
      return {path(points, Tone::pale, 0.27)};
    case Stroke::dashed:
      return {dashed(path(points, Tone::pale, 0.13), 0.17, 0.2)};
    case Stroke::dotted:
      return {dashed(path(points, Tone::pale, 0.15), 0, 0.2)};
    case Stroke::hollow:
      return {path(points, Tone::pale, 0.3), path(points, Tone::paper, 0.15)};
  }
  return {};
}

// Where straight cells enter the grid, and the step from one to the next.
std::pair<Point, Point> entrance_of(const std::vector<Cell>& cells) {
  const Point first = centre_of(cells.front());
  // A corner cell is a diagonal by itself, which only touches the grid.
  const Point step = cells.size() > 1 ? centre_of(cells[1]) - first
                                      : Point{first.x < 1 ? 1.0 : -1.0, first.y < 1 ? -1.0 : 1.0};
  return {first - 0.5 * step, step};
}

class Draughtsman {
 public:
  Draughtsman(std::span<const Figure> figures, double value_size) : value_size_(value_size) {
    for (const Figure& figure : figures) {
      if (figure.kind().extent == Extent::corner) taken_corners_.insert(figure.cells().back());
      if (figure.kind().extent != Extent::diagonal) continue;
      const auto [edge, step] = entrance_of(figure.cells());
      before_diagonals_.push_back(edge - 0.5 * step);
    }
  }

  FigureDrawing draw(const Figure& figure) {
    const std::vector<Cell>& cells = figure.cells();
    look_ = figure.kind().look;
    value_ = figure.value() ? std::to_string(*figure.value()) : "";
    size_ = look_.first == Sign::roman_numeral ? kLargestValueSize : value_size_;
    drawing_ = {look_.ink};
    switch (figure.kind().extent) {
      case Extent::whole_grid:
        break;
      case Extent::area:
        draw_area(cells);
        break;
      case Extent::cell:
      case Extent::line:
      case Extent::either_way:
      case Extent::pill_and_line:
        draw_line(cells);
        break;
      case Extent::neighbours:
      case Extent::corner:
        draw_token(between(cells.front(), cells.back()), look_.first, figure.kind().value.lists_digits);
        break;
      case Extent::diagonal:
      case Extent::row_or_column:
        draw_outside(cells);
        break;
    }
    return std::move(drawing_);
  }

 private:
  [[nodiscard]] Point half_of_value() const {
    return 0.5 * size_ * Point{kLetterWidth * static_cast<double>(value_.size()), kLetterHeight};
  }

  void draw_area(const std::vector<Cell>& list) {
    CellSet cells;
    for (const Cell cell : list) cells.insert(cell);
    const double inset = cells.meets(outlined_) ? 0.16 : 0.09;
    outlined_ |= cells;
    const auto is_free_corner = [&](Cell cell) {
      return !taken_corners_.contains(cell) && (with_neighbours({cell}) & cells).first() == cell;
    };
    const auto free = std::ranges::find_if(list, is_free_corner);
    const Cell head = free == list.end() ? list.front() : *free;
    std::vector<std::vector<Point>> loops = outline_of(cells, head, inset);
    for (std::vector<Point>& loop : loops) loop.insert(loop.begin(), loop.back());
    if (!value_.empty()) {
      // The outline opens for the value, which so needs no ground to stand on.
      const Point half = half_of_value();
      const Point corner = centre_of(head) - Point{0.44, 0.43};
      const Point centre = corner + half + Point{free == list.end() ? 0.86 - 2 * half.x : 0, 0};
      loops.front().front().x = std::min(centre.x + half.x + 0.05, loops.front()[1].x);
      loops.front().back().y = centre.y + half.y + 0.07;
      drawing_.labels.push_back({value_, centre, size_});
      drawing_.headed_cell = head;
      taken_corners_.insert(head);
    }
    tie_pieces(cells, inset, loops);
    for (const std::vector<Point>& loop : loops)
      drawing_.over.push_back(dashed(path(loop, Tone::full, kFineWidth), 0.07, 0.08));
  }

  // Or else each piece would pass for an area of its own.
  static void tie_pieces(CellSet cells, double inset, std::vector<std::vector<Point>>& lines) {
    for (CellSet tied = {cells.first()}; tied != cells;) {
      if (const CellSet grown = with_neighbours(tied) & cells; grown != tied) {
        tied = grown;
        continue;
      }
      std::vector<std::pair<Cell, Cell>> ties;
      for (const Cell from : tied) {
        for (const Cell to : cells - tied) ties.emplace_back(from, to);
      }
      const auto way_of = [](std::pair<Cell, Cell> tie) {
        return centre_of(tie.second) - centre_of(tie.first);
      };
      const auto tie = std::ranges::min(ties, {}, [&](auto each) { return length_of(way_of(each)); });
      const Point way = way_of(tie);
      const Point out = (0.5 - inset) / std::max(std::abs(way.x), std::abs(way.y)) * way;
      lines.push_back({centre_of(tie.first) + out, centre_of(tie.second) - out});
      tied.insert(tie.second);
    }
  }

  void draw_line(const std::vector<Cell>& cells) {
    std::vector<Point> points;
    std::ranges::transform(cells, std::back_inserter(points), centre_of);
    if (look_.first == Sign::pill) {
      drawing_.under.push_back(pill(points[0], points[1]));
      points.erase(points.begin() +
                   (length_of(points[2] - points[0]) < length_of(points[2] - points[1]) ? 1 : 0));
    }
    draw_end(look_.first, points.front(), points[points.size() > 1 ? 1 : 0]);
    if (points.size() > 1) draw_end(look_.last, points.back(), points[points.size() - 2]);
    std::ranges::copy(line_through(points, look_.stroke), std::back_inserter(drawing_.under));
    if (!value_.empty()) draw_token(between(cells.front(), cells[cells.size() > 1 ? 1 : 0]), Sign::none);
  }

  // Moves `end` to where the line meets the sign.
  void draw_end(Sign sign, Point& end, Point next) {
    std::vector<Shape>& shapes = drawing_.under;
    if (sign == Sign::disc) shapes.push_back({{end}, kSignRadius, Tone::pale});
    if (sign == Sign::square) shapes.push_back(rectangle(end, {0.34, 0.34}, Tone::pale));
    if (sign == Sign::ring) shapes.push_back({{end}, kSignRadius, Tone::none, Tone::full, kThinWidth});
    if (length_of(next - end) == 0) return;
    const Point way = heading(end, next);
    if (sign == Sign::ring || sign == Sign::pill) end = end + kSignRadius * way;
    if (sign != Sign::arrowhead) return;
    end = end + 0.2 * way;  // short of the digit
    shapes.push_back(arrowhead(end, -1 * way, 0.2, kThinWidth));
  }

  // What stands on the grid's lines.
  void draw_token(Point centre, Sign sign, bool has_two_rows = false) {
    if (sign == Sign::roman_numeral) value_ = value_ == "5" ? "V" : "X";
    const bool is_solid = sign == Sign::disc;
    if (is_solid || sign == Sign::ring) {
      const double radius = value_.empty() ? kDotRadius : size_ * (has_two_rows ? 1.08 : 0.62);
      drawing_.over.push_back(
          {{centre}, radius, is_solid ? Tone::full : Tone::paper, Tone::full, kFineWidth});
    } else {
      drawing_.over.push_back(rectangle(centre, half_of_value() + Point{0.04, 0.05}, Tone::paper));
    }
    if (has_two_rows && value_.size() > 2) {
      const Point offset = {0, 0.42 * size_};
      drawing_.labels = {{value_.substr(0, 2), centre - offset, size_},
                         {value_.substr(2), centre + offset, size_}};
    } else if (!value_.empty()) {
      drawing_.labels = {{value_, centre, size_, is_solid}};
    }
  }

  void draw_outside(const std::vector<Cell>& cells) {
    const auto [edge, step] = entrance_of(cells);
    const auto sharers = std::ranges::count_if(
        before_diagonals_, [spot = edge - 0.5 * step](Point other) { return length_of(spot - other) < 0.1; });
    if (look_.last != Sign::arrowhead) {
      drawing_.labels = {{value_, edge - (sharers > 0 ? 1.1 : 0.42) * step, kOutsideSize}};
      return;
    }
    const Point tip = edge - 0.07 * step;
    drawing_.over = {path({edge - 0.28 * step, tip}, Tone::full, 0.03),
                     arrowhead(tip, heading(edge, edge + step), 0.13, 0.03)};
    drawing_.labels = {{value_, edge - 0.52 * step, kOutsideSize}};
    if (sharers < 2) return;
    // Two in one place each keep to their own arrow's side of it.
    const bool is_beside = edge.x == 0 || edge.x == kSide;
    const Point offset = is_beside ? Point{0.58 * step.x, 0.25 * step.y} : Point{0.2 * step.x, 0.55 * step.y};
    drawing_.labels = {{value_, edge - offset, kLargestValueSize}};
  }

  double value_size_;
  CellSet taken_corners_;  // the top left ones of these
  CellSet outlined_;
  std::vector<Point> before_diagonals_;  // the centres of cells outside the grid

  // Of the figure in hand.
  FigureLook look_;
  std::string value_;
  double size_ = 0;
  FigureDrawing drawing_ = {};
};

std::string_view sample_cells(Extent extent) {
  switch (extent) {
    case Extent::whole_grid:
      break;
    case Extent::area:
      return "r1c1r1c2r2c2";
    case Extent::cell:
      return "r1c2";
    case Extent::line:
    case Extent::either_way:
    case Extent::pill_and_line:
      return "r1c1r1c2r2c2r2c3";
    case Extent::neighbours:
      return "r1c2r2c2";
    case Extent::corner:
      return "r1c1r1c2r2c1r2c2";
    case Extent::diagonal:
      return "r1c1r2c2r3c3r4c4r5c5r6c6r7c7r8c8r9c9";
    case Extent::row_or_column:
      return "r1";
  }
  return "";
}

}  // namespace

std::vector<FigureDrawing> drawings_of(std::span<const Figure> figures, double value_size) {
  Draughtsman draughtsman(figures, value_size);
  std::vector<FigureDrawing> drawings;
  drawings.reserve(figures.size());
  for (const Figure& figure : figures) drawings.push_back(draughtsman.draw(figure));
  return drawings;
}

Margins margins_of(std::span<const FigureDrawing> drawings) {
  constexpr double kReach = 0.33;  // of two digits from their centre
  Margins margins;
  for (const FigureDrawing& drawing : drawings) {
    for (const Lettering& label : drawing.labels) {
      const auto [least, most] = std::minmax(label.centre.x, label.centre.y);
      if (least < 0) margins.before = std::max(margins.before, kReach - least);
      if (most > kSide) margins.after = std::max(margins.after, most + kReach - kSide);
    }
  }
  return margins;
}

Figure sample_of(const FigureKind& kind) {
  const ValueRule& rule = kind.value;
  std::optional<int> value;
  if (rule.most >= rule.least && !rule.usual)
    value = rule.lists_digits ? 158 : ((rule.least + rule.most) / 2 + rule.step - 1) / rule.step * rule.step;
  return {kind.name, parse_cell_list(sample_cells(kind.extent)).value(), value};
}

}  // namespace windoku
