#include "windoku/formats/print/layout/tiling.hpp"

#include <algorithm>

namespace windoku::print {
namespace {

// The least gap between panels, as a share of the room that each has across or down, whichever is less.
constexpr double kGapShare = 0.08;

constexpr double kComfortableAnswer = 1.65 * kInch;
constexpr double kLargestAnswerShare = 0.85;  // of a puzzle's side

int rows_for(int per_page, int columns) { return (per_page + columns - 1) / columns; }

double least_gap(const Box& area, int columns, int rows) {
  return kGapShare * std::min(area.width / columns, area.height / rows);
}

Tiling fitted(const Box& area, const PanelSetter& panels, int per_page, int columns) {
  const int rows = rows_for(per_page, columns);
  const double gap = least_gap(area, columns, rows);
  return {per_page, columns,
          panels.shape_within((area.width + gap) / columns - gap, (area.height + gap) / rows - gap)};
}

// Where item `index` of `count` starts in `room`. Spare room goes equally to the gaps and the two ends.
double spread(double room, int count, double size, double gap, int index) {
  const double spare = (room - count * size - (count - 1) * gap) / (count + 1);
  return spare + index * (size + gap + spare);
}

}  // namespace

Box Tiling::panel(const Box& area, int place) const {
  const int rows = rows_for(per_page, columns);
  const double gap = least_gap(area, columns, rows);
  return {area.left + spread(area.width, columns, shape.width(), gap, place % columns),
          area.top + spread(area.height, rows, shape.height(), gap, place / columns), shape.width(),
          shape.height()};
}

Tiling tile(const Box& area, const PanelSetter& panels, int per_page) {
  Tiling best = fitted(area, panels, per_page, 1);
  for (int columns = 2; columns <= per_page && area.width / columns > best.shape.side; ++columns) {
    const Tiling tiling = fitted(area, panels, per_page, columns);
    if (tiling.shape.side > best.shape.side) best = tiling;
  }
  return best;
}

Tiling tile_answers(const Box& area, const PanelSetter& answers, double puzzle_side) {
  const double largest = kLargestAnswerShare * puzzle_side;
  const double smallest =
      std::max(std::min(kComfortableAnswer, 0.7 * puzzle_side), side_for(kSmallestText, kAnswerDigitShare));
  const auto capped = [&](int columns, int rows) {
    const Tiling tiling = fitted(area, answers, columns * rows, columns);
    return tiling.shape.side > largest ? Tiling{columns * rows, columns, answers.shape_for(largest)} : tiling;
  };
  int columns = 1;
  int rows = 1;
  while (capped(columns + 1, 1).shape.side >= smallest) ++columns;
  while (capped(columns, rows + 1).shape.side >= smallest) ++rows;
  return capped(columns, rows);
}

}  // namespace windoku::print
