#include <gtest/gtest.h>

#include "windoku/puzzle/candidates.hpp"
#include "windoku/puzzle/random.hpp"
#include "windoku/puzzle/symmetry.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku {
namespace {

TEST(Grid, ReadsBackWhatItWrites) {
  const Grid puzzle(test::puzzle_text);
  EXPECT_EQ(puzzle.to_string(), test::puzzle_text);
  EXPECT_EQ(puzzle.clue_count(), 15);
  EXPECT_EQ(puzzle.clues().front().name(), "r1c7=9");
  EXPECT_EQ(Grid(test::solution_text).restricted_to(puzzle.filled_cells()), puzzle);
}

TEST(Grid, RefusesOtherLengthsAndSymbols) {
  EXPECT_THROW(Grid(std::string(80, '.')), std::invalid_argument);
  EXPECT_THROW(Grid(std::string(80, '.') + 'a'), std::invalid_argument);
  EXPECT_THROW(Grid(std::string(80, '.') + ' '), std::invalid_argument);
}

TEST(CellSet, VisitsMembersOnBothSidesOfTheWordBoundary) {
  std::vector<int> visited;
  for (const Cell cell : CellSet{Cell(80), Cell(0), Cell(64), Cell(63)}) visited.push_back(cell.index());
  EXPECT_EQ(visited, (std::vector{0, 63, 64, 80}));
  EXPECT_EQ((~CellSet{Cell(70)}).size(), 80);
}

TEST(Rules, AreFourListsOfHouses) {
  EXPECT_EQ(Rules(Variant::classic).houses().size(), 27U);
  EXPECT_EQ(Rules(Variant::x).houses().size(), 29U);
  EXPECT_EQ(Rules(Variant::windoku).houses().size(), 36U);
  EXPECT_EQ(Rules(Variant::windoku_x).houses().size(), 38U);
  EXPECT_EQ(Rules().without_hidden_windows().houses().size(), 31U);
  EXPECT_EQ(Rules().cells_in(HouseKind::window).first().name(), "r2c2");
}

TEST(Rules, NameTheHouseOfAClash) {
  Grid grid;
  grid.place(Cell(0, 0), Digit(7));
  grid.place(Cell(4, 4), Digit(7));
  ASSERT_EQ(Rules().clashes(grid).size(), 1U);
  EXPECT_EQ(Rules().clashes(grid).front().house.name(), "hidden window 1");
  EXPECT_TRUE(Rules().without_hidden_windows().clashes(grid).empty());
  EXPECT_TRUE(Rules().is_solution(Grid(test::solution_text)));
  EXPECT_FALSE(Rules(Variant::x).is_solution(Grid(test::solution_text)));
}

TEST(Candidates, LoseADigitThroughAWindow) {
  Grid grid;
  grid.place(Cell(1, 1), Digit(5));
  EXPECT_FALSE(Candidates(Rules(), grid).has({Cell(3, 3), Digit(5)}));
  EXPECT_TRUE(Candidates(Rules(Variant::classic), grid).has({Cell(3, 3), Digit(5)}));
}

TEST(Symmetry, OrbitsAndDetectionAgree) {
  const std::vector<std::size_t> orbit_counts = {81, 41, 21, 45, 45, 45, 15};
  for (const Symmetry symmetry : kSymmetries) {
    const std::vector<CellSet> orbits = orbits_of(symmetry);
    EXPECT_EQ(orbits.size(), orbit_counts[static_cast<std::size_t>(symmetry)]);
    EXPECT_EQ(symmetry_of(orbits[1]), symmetry);
  }
}

TEST(Random, StreamsRepeatAndDiffer) {
  EXPECT_EQ(Random(1, 2).next(), Random(1, 2).next());
  EXPECT_NE(Random(1, 2).next(), Random(2, 1).next());
}

}  // namespace
}  // namespace windoku
