#include "windoku/formats/print/tiling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace windoku::print {
namespace {

// A caption's height and the least gap between boards, as shares of a board's side.
constexpr double kCaptionShare = 0.15;
constexpr double kGapShare = 0.09;
constexpr double kTallestCaption = 30;

constexpr double kComfortableAnswer = 1.65 * kInch;
constexpr double kLargestAnswerShare = 0.85;  // of a puzzle's side

double caption_height(double side) { return std::min(kCaptionShare * side, kTallestCaption); }

Tiling fitted(const Box& area, int columns, int rows) {
  const double by_width = area.width / (columns + kGapShare * (columns - 1));
  const double sides_down = rows + kGapShare * (rows - 1);
  const double by_height = std::max(area.height / (sides_down + kCaptionShare * rows),
                                    (area.height - kTallestCaption * rows) / sides_down);
  return {columns, rows, std::min(by_width, by_height)};
}

double digit_size(const Tiling& tiling, double share) { return share * BoardMeasures(tiling.side).cell; }

void require_legible(double size, std::string_view digits, const Tiling& puzzles) {
  if (size >= kSmallestText) return;
  throw Unprintable(
      fmt::format("{} would be {:.1f} pt, and printers ask for at least {} pt: use larger paper{}", digits,
                  std::max(0.0, std::floor(size * 10) / 10), kSmallestText,
                  puzzles.per_page() > 1 ? " or fewer puzzles a page" : ""));
}

// Where item `index` of `count` starts in `room`. Spare room goes equally to the gaps and the two ends.
double spread(double room, int count, double size, double least_gap, int index) {
  const double spare = (room - count * size - (count - 1) * least_gap) / (count + 1);
  return spare + index * (size + least_gap + spare);
}

}  // namespace

double Tiling::caption_size() const { return std::clamp(side / 18, 8.5, 14.0); }

Box Tiling::board(const Box& area, int place) const {
  const double gap = kGapShare * side;
  const double above = caption_height(side);
  return {area.left + spread(area.width, columns, side, gap, place % columns),
          area.top + spread(area.height, rows, above + side, gap, place / columns) + above, side, side};
}

Box Tiling::caption(const Box& area, int place) const {
  const Box below = board(area, place);
  const double height = std::min(caption_height(side), 2 * caption_size());
  return {below.left, below.top - height, side, height};
}

Tiling tile_puzzles(const Box& area, int per_page) {
  if (per_page != 1 && per_page != 2 && per_page != 4 && per_page != 6) {
    throw Unprintable(fmt::format("a page holds 1, 2, 4 or 6 puzzles, not {}", per_page));
  }
  Tiling best = fitted(area, 1, per_page);
  for (int columns = 2; columns <= per_page; ++columns) {
    if (per_page % columns != 0) continue;
    const Tiling tiling = fitted(area, columns, per_page / columns);
    if (tiling.side > best.side) best = tiling;
  }
  require_legible(digit_size(best, kPuzzleDigitShare), "the puzzles' digits", best);
  return best;
}

Tiling tile_answers(const Box& area, const Tiling& puzzles) {
  const double largest = kLargestAnswerShare * puzzles.side;
  const auto capped = [&](int columns, int rows) {
    return Tiling{columns, rows, std::min(fitted(area, columns, rows).side, largest)};
  };
  const auto is_large_enough = [&](const Tiling& tiling) {
    return tiling.side >= std::min(kComfortableAnswer, 0.7 * puzzles.side) &&
           digit_size(tiling, kAnswerDigitShare) >= kSmallestText;
  };
  Tiling best = capped(1, 1);
  require_legible(digit_size(best, kAnswerDigitShare), "the answers' digits", puzzles);
  while (is_large_enough(capped(best.columns + 1, 1))) best = capped(best.columns + 1, 1);
  while (is_large_enough(capped(best.columns, best.rows + 1))) best = capped(best.columns, best.rows + 1);
  return best;
}

}  // namespace windoku::print
