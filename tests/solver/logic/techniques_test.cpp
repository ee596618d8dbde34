#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "windoku/solver/logic/explain/sentences.hpp"
#include "windoku/solver/logic/path.hpp"
#include "windoku/solver/solver.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::logic {
namespace {

// Each line has a grid, its rules, a technique that it needs before its next digit, and that step's rating
// and result.
const std::string examples = "techniques.tsv";

void expect_sound(const Step& step, const Grid& solution) {
  if (step.placed) {
    EXPECT_EQ(solution[step.placed->cell], step.placed->digit);
  }
  for (const auto [cell, digit] : step.struck.list()) EXPECT_NE(solution[cell], digit) << cell.name();
}

TEST(Techniques, EachIsFoundWhereNothingEasierHelps) {
  for (const auto& [grid, fields] : test::samples(examples)) {
    SCOPED_TRACE(fields[1]);
    const Rules rules(
        *std::ranges::find(kVariants, fields[0], [](Variant variant) { return name_of(variant); }));
    const Board board(rules);
    const Grid solution = Solver(rules).solve(grid).solution.value();
    Position position(board, grid);
    Step step = easiest_step(position).value();
    while (name_of(step.technique) != fields[1] && !step.placed) {
      apply(step, position);
      step = easiest_step(position).value();
    }
    EXPECT_EQ(name_of(step.technique), fields[1]);
    EXPECT_EQ(Rating{step.tenths}.to_string(), fields[2]);
    EXPECT_THAT(argument_of(step, position).back(), testing::EndsWith(fields[3]));
    expect_sound(step, solution);
  }
}

TEST(Techniques, EachHasAnExample) {
  std::set<std::string> shown;
  for (const auto& sample : test::samples(examples)) shown.insert(sample.fields[1]);
  for (int index = 0; index < kTechniqueCount; ++index)
    EXPECT_THAT(shown, testing::Contains(std::string(name_of(static_cast<Technique>(index)))));
}

// Three corners hold only 1 and 2, so the fourth may hold neither, if the two could be swapped.
bool has_unique_rectangle(const Rules& rules, Cell corner, Cell opposite) {
  const Board board(rules);
  Position position(board, Grid());
  const CellSet floor = {corner, Cell(corner.row(), opposite.column()),
                         Cell(opposite.row(), corner.column())};
  for (const Placement other : position.candidates(floor, ~DigitSet{Digit(1), Digit(2)}).list())
    position.strike(other);
  return find_unique_loop(position).has_value();
}

TEST(Techniques, ARectangleIsUniqueOnlyWhereEveryHouseAllowsTheSwap) {
  const Cell r1c1(0, 0);
  const Cell r2c4(1, 3);  // the only corner in a window
  EXPECT_TRUE(has_unique_rectangle(Rules(Variant::classic), r1c1, r2c4));
  EXPECT_FALSE(has_unique_rectangle(Rules(), r1c1, r2c4));
  EXPECT_FALSE(has_unique_rectangle(Rules().without_hidden_windows(), r1c1, r2c4));
  EXPECT_FALSE(has_unique_rectangle(Rules(Variant::x), r1c1, r2c4));
  EXPECT_TRUE(has_unique_rectangle(Rules(), Cell(0, 1), Cell(3, 2)));
  EXPECT_FALSE(has_unique_rectangle(Rules(Variant::classic), r1c1, Cell(3, 3)));
}

}  // namespace
}  // namespace windoku::logic
