#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "windoku/puzzle/rules_builder.hpp"
#include "windoku/solver/logic/explain/sentences.hpp"
#include "windoku/solver/logic/path.hpp"
#include "windoku/solver/solver.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::logic {
namespace {

// Each line has a grid, its rules, a technique that it needs before its next digit, and that step's rating
// and result.
const std::string examples = "techniques.tsv";

constexpr std::string_view kWornRectangle =
    "4..7.1...5...4...92.6...1...6...2....4.86....9.......5...47..92...5..7....9...8..";

void expect_sound(const Step& step, const Grid& solution) {
  if (step.placed) {
    EXPECT_EQ(solution[step.placed->cell], step.placed->digit);
  }
  for (const auto [cell, digit] : step.struck.list()) EXPECT_NE(solution[cell], digit) << cell.name();
}

// A ceiling admits the step that is taken without one, or else none at all.
void expect_every_ceiling_kept(const Step& step, const Position& position) {
  std::set<int> ceilings = {step.tenths - 1, step.tenths};
  for (const Technique technique : kTechniques) ceilings.insert(base_tenths(technique));
  for (const int ceiling : ceilings) {
    const std::optional<Step> found = easiest_step(position, ceiling);
    ASSERT_EQ(found.has_value(), ceiling >= step.tenths) << ceiling;
    EXPECT_TRUE(!found || (found->technique == step.technique && found->struck == step.struck)) << ceiling;
  }
}

TEST(Techniques, EachIsFoundWhereNothingEasierHelps) {
  for (const auto& [grid, fields] : test::samples(examples)) {
    SCOPED_TRACE(fields[1]);
    const Rules rules = parse_rules(fields[0]);
    const HouseMap map(rules);
    const Grid solution = Solver(rules).solve(grid).solution.value();
    Position position(map, grid);
    Step step = easiest_step(position).value();
    while (name_of(step.technique) != fields[1] && !step.placed) {
      apply(step, position);
      step = easiest_step(position).value();
    }
    EXPECT_EQ(name_of(step.technique), fields[1]);
    EXPECT_EQ(Rating{step.tenths}.to_string(), fields[2]);
    EXPECT_THAT(argument_of(step, position).back(), testing::EndsWith(fields[3]));
    expect_sound(step, solution);
    expect_every_ceiling_kept(step, position);
  }
}

TEST(Techniques, EachHasAnExample) {
  std::set<std::string> shown;
  for (const auto& sample : test::samples(examples)) shown.insert(sample.fields[1]);
  // figure_steps_test.cpp has the others.
  for (const Technique technique : kTechniques)
    EXPECT_NE(shown.contains(std::string(name_of(technique))), needs_figures(technique))
        << name_of(technique);
}

TEST(Techniques, AreFoundByNameInAnySpelling) {
  for (const Technique technique : kTechniques) EXPECT_EQ(technique_named(name_of(technique)), technique);
  for (const char* name : {"xy-wing", "XY WING", "xywing"})
    EXPECT_EQ(technique_named(name), Technique::xy_wing);
  for (const char* name : {"", "wing", "XY-wings"}) EXPECT_FALSE(technique_named(name));
}

TEST(Techniques, OccurOnlyWhereTheRulesLeaveRoom) {
  const HouseMap classic(parse_rules("classic"));
  const HouseMap windoku(parse_rules("windoku"));
  EXPECT_TRUE(can_occur(Technique::pointing, classic));
  EXPECT_FALSE(can_occur(Technique::pointing, windoku));
  EXPECT_FALSE(can_occur(Technique::claiming, HouseMap(parse_rules("anti-king"))));
  EXPECT_FALSE(can_occur(Technique::intersection, classic));
  EXPECT_TRUE(can_occur(Technique::unique_rectangle, windoku));
  // No two cells of a line share one of these regions.
  std::string diagonals = "jigsaw:";
  for (const Cell cell : kCells) diagonals += kDigits[(cell.row() + cell.column()) % kSide].symbol();
  EXPECT_FALSE(can_occur(Technique::unique_rectangle, HouseMap(parse_rules(diagonals))));
}

// Three corners hold only 1 and 2, so the fourth may hold neither, if the two could be swapped.
bool has_unique_rectangle(const Rules& rules, Cell corner, Cell opposite, const CandidateSet& struck = {}) {
  const HouseMap map(rules);
  Position position(map, {Grid(), struck});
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

TEST(Techniques, ARectangleIsUniqueOnlyIfNoMoveOrMarkForbidsTheSwap) {
  const Cell r1c1(0, 0);
  const Cell r2c7(1, 6);
  const Rules knights = parse_rules("anti-knight");
  CandidateSet a_move_away;
  for (const Cell corner : {r1c1, r2c7, Cell(0, 6), Cell(1, 0)})
    a_move_away.insert(HouseMap(knights).peers_by_move(corner), {Digit(1), Digit(2)});
  EXPECT_FALSE(has_unique_rectangle(knights, r1c1, r2c7));
  EXPECT_TRUE(has_unique_rectangle(knights, r1c1, r2c7, a_move_away));
  EXPECT_FALSE(has_unique_rectangle(Rules(Variant::classic), r1c1, r2c7, {{r2c7}, {Digit(1)}}));
}

TEST(Techniques, ARectangleMayLackACandidateIfTheDigitsAloneHaveOneSolution) {
  const HouseMap map{Rules(Variant::classic)};
  const Grid solution = Solver(map.rules()).solve(Grid(kWornRectangle)).solution.value();
  Position position(map, Grid(kWornRectangle));
  const auto is_worn = [&position](const Step& step) {
    return step.technique == Technique::unique_rectangle &&
           position.candidates(step.cells, step.digits).size() < 8;
  };
  Step step = easiest_step(position).value();
  for (; !is_worn(step); step = easiest_step(position).value()) apply(step, position);
  expect_sound(step, solution);
  EXPECT_THAT(argument_of(step, position).back(), testing::HasSubstr("whatever has been struck"));
  // The same strikes as a puzzle's own marks: they are not needed, so they change nothing.
  EXPECT_EQ(easiest_step({map, position.as_puzzle()}).value().struck, step.struck);
}

TEST(Techniques, ARectangleThatOnlyAMarkKeepsFromSwappingIsNotUnique) {
  const HouseMap map{Rules(Variant::classic)};
  Position position(map, {Grid(), {{Cell(1, 3)}, {Digit(1)}}});
  const CellSet floor = {Cell(0, 0), Cell(0, 3), Cell(1, 0)};
  for (const Placement other : position.candidates(floor, ~DigitSet{Digit(1), Digit(2)}).list())
    position.strike(other);
  EXPECT_FALSE(find_unique_loop(position));
  // Had reasoning struck it, the rectangle would hold.
  Position reasoned(map, Grid());
  for (const Placement gone : position.as_puzzle().struck.list()) reasoned.strike(gone);
  EXPECT_EQ(find_unique_loop(reasoned).value().struck, CandidateSet({Cell(1, 3)}, {Digit(2)}));
}

TEST(HouseMap, ServesAnyNumberOfHousesOfACell) {
  const HouseMap map(parse_rules("windoku-x+disjoint+asterisk+girandola+anti-knight"));
  EXPECT_EQ(map.houses().size(), map.rules().houses().size());
  EXPECT_EQ(map.houses_of(Cell(4, 4)).size(), 9);
  for (const Cell cell : kCells) {
    for (const Cell peer : map.peers(cell)) EXPECT_NE(map.house_around({cell, peer}), nullptr);
  }
}

}  // namespace
}  // namespace windoku::logic
