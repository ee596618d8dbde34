#include "windoku/formats/figure_drawing.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "windoku/formats/outline.hpp"
#include "windoku/puzzle/random.hpp"
#include "windoku/puzzle/rules_builder.hpp"

namespace windoku {
namespace {

std::vector<FigureDrawing> drawn(const std::string& rules) {
  return drawings_of(parse_rules(rules).figures());
}

TEST(Outline, EnclosesJustItsCells) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    CellSet cells;
    for (int count = 1 + random.below(70); count > 0; --count) cells.insert(random.pick(kCells));
    const auto loops = outline_of(cells, cells.first(), 0.1);
    for (const Cell cell : kCells) {
      int crossings = 0;  // of a ray to the left from its centre
      for (const std::vector<Point>& loop : loops) {
        for (std::size_t at = 0; at < loop.size(); ++at) {
          const auto [from, to] = std::pair(loop[at], loop[(at + 1) % loop.size()]);
          crossings +=
              int{from.x < cell.column() + 0.5 && (from.y < cell.row() + 0.5) != (to.y < cell.row() + 0.5)};
        }
      }
      ASSERT_EQ(crossings % 2 == 1, cells.contains(cell)) << round << ' ' << cell.name();
    }
  }
}

TEST(FigureDrawings, PutASumInTheFirstCornerThatIsFree) {
  EXPECT_EQ(drawn("killer:r2c3r3c2r3c3=12")[0].headed_cell, Cell(1, 2));
  EXPECT_EQ(drawn("killer:r2c3r3c2r3c3=12+quadruple:r1c2r1c3r2c2r2c3=1")[0].headed_cell, Cell(2, 1));
  EXPECT_EQ(drawn("killer:r2c3r3c3")[0].headed_cell, std::nullopt);
}

TEST(FigureDrawings, TieThePiecesOfACage) {
  EXPECT_EQ(drawn("killer:r1c1r2c2r5c5=12")[0].over.size(), 3 + 2);
}

TEST(FigureDrawings, KeepOutsideCluesApartAndWithinTheMargins) {
  const auto drawings =
      drawn("sandwich:c5=10+little-killer:r1c6r2c7r3c8r4c9=20+little-killer:r1c4r2c3r3c2r4c1=21");
  const Margins margins = margins_of(drawings);
  EXPECT_EQ(margins.after, 0);
  EXPECT_EQ(drawings.back().labels[0].centre.x, 4.5);
  for (const FigureDrawing& drawing : drawings) {
    const Lettering& label = drawing.labels.at(0);
    EXPECT_LT(label.centre.y + label.size / 2, 0);
    EXPECT_GT(label.centre.y - label.size / 2, -margins.before);
    for (const FigureDrawing& other : drawings) {
      const Point at = other.labels[0].centre;
      EXPECT_TRUE(&other == &drawing ||
                  std::hypot(at.x - label.centre.x, at.y - label.centre.y) > label.size);
    }
  }
}

}  // namespace
}  // namespace windoku
