#include "windoku/formats/outline.hpp"

#include <set>

namespace windoku {
namespace {

// A cell, and a heading along that side of it which lies to the left.
struct Walker {
  int x;
  int y;
  int across = 1;
  int down = 0;

  [[nodiscard]] Walker ahead() const { return {x + across, y + down, across, down}; }
  [[nodiscard]] Walker turned_left() const { return {x, y, down, -across}; }
  [[nodiscard]] Walker turned_right() const { return {x, y, -down, across}; }
  [[nodiscard]] bool is_in(CellSet cells) const {
    return x >= 0 && x < kSide && y >= 0 && y < kSide && cells.contains(Cell(y, x));
  }
  [[nodiscard]] Point point(double forward, double left) const {
    return {x + 0.5 + forward * across + left * down, y + 0.5 + forward * down - left * across};
  }

  auto operator<=>(const Walker&) const = default;
};

}  // namespace

std::vector<std::vector<Point>> outline_of(CellSet cells, Cell start, double inset) {
  std::vector<std::vector<Point>> loops;
  std::set<Walker> walked;
  const auto walk_from = [&](Cell cell) {
    Walker at = {cell.column(), cell.row()};
    if (at.turned_left().ahead().is_in(cells) || walked.contains(at)) return;
    std::vector<Point>& corners = loops.emplace_back();
    while (walked.insert(at).second) {
      if (!at.ahead().is_in(cells)) {
        corners.push_back(at.point(0.5 - inset, 0.5 - inset));
        at = at.turned_right();
      } else if (const Walker around = at.ahead().turned_left().ahead(); around.is_in(cells)) {
        corners.push_back(at.point(0.5 + inset, 0.5 - inset));
        at = around;
      } else {
        at = at.ahead();
      }
    }
  };
  walk_from(start);
  for (const Cell cell : cells) walk_from(cell);
  return loops;
}

}  // namespace windoku
