#include <gmock/gmock.h>

#include <set>

#include "windoku/generator/local_search/hunt.hpp"
#include "windoku/generator/random_grid.hpp"
#include "windoku/puzzle/rules_builder.hpp"
#include "windoku/tests/generator/requests.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::test {
namespace {

std::vector<CellSet> regions_of(const Rules& rules) {
  std::vector<CellSet> regions;
  for (const House& house : rules.houses()) {
    if (house.kind == HouseKind::region) regions.push_back(house.cells);
  }
  return regions;
}

bool hangs_together(CellSet region) {
  CellSet reached{region.first()};
  for (int round = 0; round < kSide; ++round) {
    for (const Cell one : reached) {
      for (const Cell other : region) {
        if (std::abs(one.row() - other.row()) + std::abs(one.column() - other.column()) == 1)
          reached.insert(other);
      }
    }
  }
  return reached == region;
}

TEST(AnyRules, CountsAndSymmetryHold) {
  for (const char* names : {"percent", "disjoint+centre-dot", "windoku+anti-knight", "anti-knight+anti-king",
                            "windoku-x+girandola", "house:r1c1r2c4r3c7r4c2r5c5r6c8r7c3r8c6r9c9"}) {
    expect_met(parse_rules(names), {});
    expect_met(parse_rules(names), exactly(24, Symmetry::rotate90));
  }
  expect_met(parse_rules("windoku+anti-king"), exactly(9));
}

TEST(AnyRules, ThoseWithNoSolutionAreRefused) {
  const Rules rules = parse_rules("windoku+anti-knight+anti-king");
  expect_refused(rules, {}, "no solution");
  expect_refused(rules, {.new_regions = true}, "no solution");
  EXPECT_THROW(Hunt(rules, 12, 1, nullptr), std::invalid_argument);
  HybridSearch search(rules);
  Random random(1);
  EXPECT_FALSE(random_grid(search, {}, random, {}));
}

TEST(AnyRules, AHuntKeepsToItsCount) {
  const Rules rules = parse_rules("windoku+asterisk");
  std::vector<Grid> finds;
  Hunt(rules, 12, 5, [&](const Grid& puzzle) { finds.push_back(puzzle); }).run(1, 0, 1, {});
  ASSERT_EQ(finds.size(), 5U);
  Solver solver(rules);
  for (const Grid& find : finds) {
    EXPECT_EQ(find.clue_count(), 12);
    EXPECT_EQ(solver.solve(find).status, Status::unique);
  }
}

TEST(NewRegions, AreConnectedAndSymmetric) {
  using Motion = Cell (*)(Cell);
  const Motion turn = [](Cell cell) { return Cell(cell.column(), 8 - cell.row()); };
  const Motion mirror = [](Cell cell) { return Cell(cell.row(), 8 - cell.column()); };
  const std::vector<std::pair<Symmetry, Motion>> cases = {
      {Symmetry::none, [](Cell cell) { return cell; }},
      {Symmetry::rotate180, [](Cell cell) { return Cell(80 - cell.index()); }},
      {Symmetry::flip, [](Cell cell) { return Cell(8 - cell.row(), cell.column()); }},
      {Symmetry::diagonal, [](Cell cell) { return Cell(cell.column(), cell.row()); }},
      {Symmetry::rotate90, turn},
      {Symmetry::mirror, mirror},
      {Symmetry::dihedral, turn},
      {Symmetry::dihedral, mirror}};
  for (const auto& [symmetry, motion] : cases) {
    const Rules rules = expect_met(Rules(), {.symmetry = symmetry, .new_regions = true}).rules.value();
    EXPECT_TRUE(rules.has(HouseKind::window));
    const std::vector<CellSet> regions = regions_of(rules);
    ASSERT_EQ(regions.size(), 9U);
    for (const CellSet region : regions) {
      CellSet image;
      for (const Cell cell : region) image.insert(motion(cell));
      EXPECT_THAT(regions, testing::Contains(image)) << rules.name();
      EXPECT_TRUE(hangs_together(region)) << rules.name();
    }
  }
}

TEST(NewRegions, AreFoundUnderTightRules) {
  const Generated made = expect_met(parse_rules("windoku+anti-knight"), {.new_regions = true});
  EXPECT_TRUE(made.rules.value().has(HouseKind::knight_move));
}

TEST(NewRegions, DifferFromPuzzleToPuzzleAndCombineWithOtherRequests) {
  const std::vector<Request> requests = {exactly(20, Symmetry::rotate180),
                                         {.difficulty = Difficulty::hard},
                                         {.pattern = cells_of(kHeart)},
                                         {.solution = Grid(solution_text)}};
  std::set<std::string> names;
  for (Request request : requests) {
    request.new_regions = true;
    for (const int number : {0, 1}) names.insert(expect_met(Rules(), request, number).rules.value().name());
  }
  EXPECT_EQ(names.size(), 2 * requests.size());
  expect_refused(parse_rules(*names.begin()), {.new_regions = true}, "two jigsaws");
}

}  // namespace
}  // namespace windoku::test
