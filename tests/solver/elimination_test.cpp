#include "windoku/solver/elimination.hpp"

#include <gtest/gtest.h>

#include "windoku/puzzle/candidates.hpp"
#include "windoku/tests/solver/backtracker.hpp"
#include "windoku/tests/support/random_rules.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku {
namespace {

constexpr std::array kAllDeductions = {Deductions::singles, Deductions::locked_candidates, Deductions::pairs};

TEST(Elimination, FinishesStallsOrFindsAContradiction) {
  const Grid solution(test::solution_text);
  for (const Deductions deductions : kAllDeductions) {
    const Elimination easy =
        eliminate(Rules(), solution.restricted_to(~Rules().houses().back().cells), deductions);
    EXPECT_EQ(easy.status, Status::unique);
    EXPECT_EQ(easy.left.clues, solution);
    EXPECT_EQ(eliminate(Rules(), Grid(), deductions).status, Status::unknown);
    EXPECT_EQ(eliminate(Rules(Variant::x), solution, deductions).status, Status::none);
  }
}

// Marks on a blank grid set each pattern up. It must be used by the deductions that are `needed`, and no
// sooner.
void expect_strike(const std::string& names, const CandidateSet& marks, Deductions needed, Placement gone) {
  for (const Deductions deductions : kAllDeductions) {
    EXPECT_EQ(eliminate(parse_rules(names), {Grid(), marks}, deductions).left.struck.contains(gone),
              deductions >= needed)
        << names << ' ' << gone.name();
  }
}

TEST(Elimination, UsesEachPatternThroughAnyHouseOrPair) {
  const CellSet row = Rules().houses().front().cells;
  const DigitSet one = {Digit(1)};
  const DigitSet two = {Digit(1), Digit(2)};
  const CellSet near = {Cell(0, 0), Cell(0, 1)};
  const CellSet apart = {Cell(0, 2), Cell(0, 6)};
  expect_strike("classic", {row - near, one}, Deductions::locked_candidates, {Cell(2, 2), Digit(1)});
  expect_strike("anti-knight", {row - apart, one}, Deductions::locked_candidates, {Cell(1, 4), Digit(1)});
  expect_strike("classic", {apart, ~two}, Deductions::pairs, {Cell(0, 4), Digit(2)});
  expect_strike("anti-king", {{Cell(2, 2), Cell(3, 3)}, ~two}, Deductions::pairs, {Cell(2, 3), Digit(1)});
  expect_strike("classic", {row - apart, two}, Deductions::pairs, {Cell(0, 6), Digit(9)});
}

TEST(Elimination, LeavesTheSameSolutionsUnderAnyRulesAndMarks) {
  constexpr std::size_t kMostSolutions = 40;
  int narrowed = 0;
  for (int number = 0; number < 60; ++number) {
    Random random(29, number);
    const auto [rules, solution] = test::random_rules(random);
    const Puzzle puzzle = test::random_puzzle(solution, 16 + random.below(10), 150, random);
    SCOPED_TRACE(puzzle.to_string() + ' ' + rules.name());
    const auto solutions_of = [oracle = oracle::Backtracker(rules.name())](const Puzzle& asked) {
      std::vector<std::string> grids = oracle.solve(asked.to_string(), kMostSolutions);
      std::ranges::sort(grids);
      return grids;
    };
    const std::vector<std::string> solutions = solutions_of(puzzle);
    if (solutions.size() == kMostSolutions) continue;
    const Elimination rest = eliminate(rules, puzzle, Deductions::pairs);
    EXPECT_EQ(solutions_of(rest.left), solutions);
    const Candidates candidates(rules, rest.left);
    for (const Cell cell : kCells)
      EXPECT_EQ(rest.two_way_cells.contains(cell), candidates.digits(cell).size() == 2);
    narrowed += rest.left != eliminate(rules, puzzle, Deductions::singles).left ? 1 : 0;
  }
  EXPECT_GE(narrowed, 10);
}

}  // namespace
}  // namespace windoku
