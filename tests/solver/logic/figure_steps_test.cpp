#include <gmock/gmock.h>

#include "windoku/solver/logic/explain/explainer.hpp"
#include "windoku/tests/support/random_figures.hpp"

namespace windoku::logic {
namespace {

// What is said, in turn, of the first steps on a grid with these clues and strikes.
Lines first_steps(const std::string& rules, const Puzzle& puzzle = Grid(), int ceiling = 45) {
  const HouseMap map(parse_rules(rules));
  Position position(map, puzzle);
  StepFinder finder;
  Lines lines;
  while (const std::optional<Step> step = finder.easiest_step(position, ceiling)) {
    lines.push_back(Rating{step->tenths}.to_string() + ' ' + argument_of(*step, position).back());
    apply(*step, position);
  }
  return lines;
}

TEST(FigureSteps, TellACagesSetAndWhatItKeepsFromOthers) {
  EXPECT_THAT(
      first_steps("classic+killer:r1c3r1c4=17"),
      testing::ElementsAre(
          "1.5 The cage of 17 at r1c3 can only be 8 and 9. So strike 1, 2, 3, 4, 5, 6 and 7 from r1c3 "
          "and r1c4.",
          "2.0 The cage of 17 at r1c3 can only be 8 and 9, and so must have 8 and 9 among r1c3 and "
          "r1c4. No cell that sees each of those can have them. So strike 8 and 9 from r1c1, r1c2, "
          "r1c5, r1c6, r1c7, r1c8 and r1c9."));
}

TEST(FigureSteps, PlaceALastCell) {
  Grid clues;
  clues.place(Cell(0, 0), Digit(3));
  EXPECT_THAT(
      first_steps("classic+black-dot:r1c1r1c2", clues),
      testing::ElementsAre("1.1 With 3 in r1c1, the black dot between r1c1 and r1c2 leaves only 6 for "
                           "r1c2. So r1c2 is 6."));
}

TEST(FigureSteps, KnowThatNoDigitComesBackAlongARunInOneHouse) {
  EXPECT_THAT(
      first_steps("classic+black-dot:r1c1r1c2+black-dot:r1c2r1c3"),
      testing::Contains(testing::HasSubstr(
          "run r1c1-r1c2-r1c3 in row 1 (black dot, black dot) leaves only 1-2-4, 2-4-8, 4-2-1 or 8-4-2.")));
  // These ends see each other only by a king's move.
  EXPECT_THAT(first_steps("classic+black-dot:r3c3r3c4+black-dot:r3c4r4c4"),
              testing::Each(testing::Not(testing::HasSubstr("run"))));
}

TEST(FigureSteps, UseADigitThatAHouseLeavesToACage) {
  const CellSet rest_of_row = Rules().houses().front().cells - CellSet{Cell(0, 2), Cell(0, 3)};
  EXPECT_THAT(first_steps("classic+killer:r1c3r1c4=10", {Grid(), {rest_of_row, {Digit(3)}}}),
              testing::Contains(testing::StartsWith(
                  "3.5 In row 1, 3 must go in r1c3 or r1c4. With it there, and the marks as they are, the "
                  "cage of 10 at r1c3 can only be 3 and 7.")));
}

TEST(FigureSteps, TellTheArithmeticOfTheRuleOf45) {
  const std::string cages = "+killer:r2c2r2c3r2c4r3c2=20+killer:r3c3r3c4r4c2r4c3";
  EXPECT_THAT(first_steps("windoku" + cages + "=18"),
              testing::Contains("1.5 Window 1 adds up to 45, and the cages inside it make 20 + 18 = 38. That "
                                "leaves 7 for r4c4. So r4c4 is 7."));
  EXPECT_THAT(first_steps("windoku" + cages + "r4c4r4c5=31"),
              testing::Contains("1.5 Window 1 adds up to 45, and the cages that cover it make 20 + 31 = 51. "
                                "That leaves 6 for r4c5, which sticks out. So r4c5 is 6."));
}

TEST(FigureSteps, AddUpAHiddenWindowOnlyWhereTheRulesHaveIt) {
  const Rules rules = parse_rules("windoku+killer:r1c2r1c3r1c4=10+killer:r5c2r5c3r5c4=20+killer:r9c2r9c3=8");
  const auto last_cell_by = [](const Rules& known) {
    const HouseMap map(known);
    Position position(map, Grid());
    advance(position, 45);
    return position.grid()[Cell(8, 3)];
  };
  EXPECT_EQ(last_cell_by(rules), Digit(7));
  EXPECT_EQ(last_cell_by(rules.without_hidden_windows()), std::nullopt);
}

TEST(FigureSteps, GiveWayToASearchOnceTheChainsHaveHadTheirShare) {
  const Rules rules = parse_rules(
      "classic+little-killer:r1c1=3+little-killer:r1c2r2c3r3c4r4c5r5c6r6c7r7c8r8c9=30+"
      "little-killer:r1c5r2c6r3c7r4c8r5c9=23+little-killer:r1c7r2c8r3c9=13+little-killer:r1c9=4+"
      "little-killer:r2c9r3c8r4c7r5c6r6c5r7c4r8c3r9c2=38+little-killer:r6c9r5c8r4c7r3c6r2c5r1c4=30+"
      "little-killer:r7c1r6c2r5c3r4c4r3c5r2c6r1c7=34+little-killer:r9c1=7");
  const Grid puzzle("...6..5........1...........6.3......2..7......7.4.....4...8...6.9........1.......");
  const HouseMap map(rules);
  Position position(map, puzzle);
  EXPECT_TRUE(needs_search(advance(position, kNoCeiling)));
  EXPECT_TRUE(rules.is_solution(position.grid()));
}

TEST(FigureSteps, EndInASearchThatSaysSoAndNeedsOneSolution) {
  Random random(1);
  const test::SolvedRules solved = test::with_random_figures(test::random_rules(random), 3, random);
  const HouseMap map(solved.rules);
  Grid clues = solved.solution;
  clues.clear(Cell(4, 4));
  const Position position(map, clues);
  FigureNotes notes;
  EXPECT_FALSE(find_by_search(Position(map, Grid()), notes, {}));
  const Step step = find_by_search(position, notes, {}).value();
  EXPECT_EQ(step.placed, (Placement{Cell(4, 4), *solved.solution[Cell(4, 4)]}));
  EXPECT_GT(step.tenths, kWithoutSearch);
  EXPECT_THAT(argument_of(step, position).back(), testing::HasSubstr("comes from a search"));
  EXPECT_TRUE(digits_to_look_at(step).empty());
}

}  // namespace
}  // namespace windoku::logic
