// Figures of every kind, against a backtracker that checks each rule by its definition.
#include <gtest/gtest.h>

#include <cstdlib>
#include <map>

#include "windoku/puzzle/figures/rule_of_45.hpp"
#include "windoku/solver/elimination.hpp"
#include "windoku/solver/sat/proof.hpp"
#include "windoku/tests/solver/backtracker.hpp"
#include "windoku/tests/solver/sat/rup_checker.hpp"
#include "windoku/tests/support/random_figures.hpp"

namespace windoku {
namespace {

// Clues of the solution that leave the houses alone at most a few hundred grids; perhaps one is a slip.
std::pair<Puzzle, std::vector<std::string>> loose_puzzle(const test::SolvedRules& solved, Random& random) {
  constexpr std::size_t kMostGrids = 300;
  const oracle::Backtracker backtracker(solved.rules.without_figures().name());
  for (int clues = 22;; clues += 2) {
    Puzzle puzzle = test::random_puzzle(solved.solution, clues, random.below(2) * 30, random);
    const Cell blank = random.pick(~puzzle.clues.filled_cells());
    if (random.below(4) == 0) puzzle.struck.insert({blank, *solved.solution[blank]});
    std::vector<std::string> grids = backtracker.solve(puzzle.to_string(), kMostGrids);
    if (grids.size() < kMostGrids) return {puzzle, grids};
  }
}

// Each kind alone in turn, and then as many mixes.
test::SolvedRules figured_rules(std::size_t number, Random& random) {
  const std::size_t kind = number % (2 * figure_kinds().size());
  return test::with_random_figures(test::random_rules(random), 1 + random.below(7), random,
                                   kind < figure_kinds().size() ? &figure_kinds()[kind] : nullptr);
}

// WINDOKU_FIGURE_PUZZLES=5000 gives the full run.
TEST(Figures, VerdictsAndCountsAgreeWithTheDefinitions) {
  const char* const wanted = std::getenv("WINDOKU_FIGURE_PUZZLES");
  std::map<Status, int> by_status;
  for (int number = 0; number < (wanted != nullptr ? std::stoi(wanted) : 120); ++number) {
    Random random(28, number);
    const test::SolvedRules solved = figured_rules(number, random);
    const Rules& rules = solved.rules;
    const auto [puzzle, grids] = loose_puzzle(solved, random);
    SCOPED_TRACE(puzzle.to_string() + ' ' + rules.name());
    ASSERT_EQ(parse_rules(rules.name()), rules);

    const oracle::Definitions definitions(rules.name());
    std::set<std::string> solutions;
    for (const std::string& grid : grids) {
      const bool is_solution = definitions.hold_in(grid);
      if (is_solution) solutions.insert(grid);
      ASSERT_EQ(rules.is_solution(Grid(grid)), is_solution) << grid;
      // Singles fill it, and so could take it for solved.
      Grid nearly(grid);
      nearly.clear(random.pick(kCells));
      ASSERT_EQ(eliminate(rules, nearly, Deductions::singles).status,
                is_solution ? Status::unique : Status::none);
    }
    std::set<std::string> found;
    Solver solver(rules, kEngines[number % 2]);
    const Count count =
        solver.enumerate(puzzle, grids.size() + 1, [&](const Grid& grid) { found.insert(grid.to_string()); });
    EXPECT_EQ(found, solutions);
    EXPECT_EQ(count.solutions, solutions.size());
    EXPECT_EQ(solver.solve(puzzle).status, (Count{solutions.size(), true}.status()));
    ++by_status[count.status()];
  }
  for (const Status status : {Status::none, Status::unique, Status::multiple})
    EXPECT_GT(by_status[status], 5);
}

// Cages that tile the grid, so that the rule of 45 has much to say.
TEST(Figures, TheRuleOf45LosesNoSolution) {
  for (int number = 0; number < 10; ++number) {
    Random random(45, number);
    test::SolvedRules solved = test::random_rules(random);
    RulesBuilder builder(solved.rules);
    for (CellSet left = CellSet::all(); !left.empty();) {
      std::vector<Cell> cells;
      DigitSet digits;
      int sum = 0;
      for (const Cell cell : with_neighbours({random.pick(left)}) & left) {
        const Digit digit = *solved.solution[cell];
        if (digits.contains(digit)) continue;
        digits.insert(digit);
        sum += digit.value();
        left.erase(cells.emplace_back(cell));
      }
      builder.add_figure({"killer", cells, sum});
    }
    const Rules rules = builder.build();
    const std::vector<ImpliedSum> sums = rule_of_45(rules, 6);
    EXPECT_FALSE(sums.empty());
    for (const ImpliedSum& sum : sums)
      EXPECT_TRUE(sum.diagram(rules).admits(solved.solution)) << rules.name();
  }
}

TEST(Figures, ProofsCheck) {
  int checked = 0;
  for (std::size_t number = figure_kinds().size(); checked < 8; ++number) {
    Random random(29, number);
    const test::SolvedRules solved = figured_rules(number, random);
    const auto [puzzle, grids] = loose_puzzle(solved, random);
    const Proof proof = prove(solved.rules, puzzle);
    ASSERT_EQ(proof.verdict.status, Solver(solved.rules).solve(puzzle).status);
    if (proof.verdict.status == Status::multiple || grids.size() < 2) continue;
    EXPECT_TRUE(test::RupChecker::accepts(proof.formula, proof.refutation));
    ++checked;
  }
}

TEST(Figures, OnePuzzlesMarksDoNotBindTheNext) {
  Solver solver(parse_rules("thermo:r1c1r1c2"));
  const Puzzle low(Grid(), {{Cell(0)}, DigitSet::all() - DigitSet{Digit(1)}});
  const Puzzle high(Grid(), {{Cell(0)}, DigitSet::all() - DigitSet{Digit(8)}});
  EXPECT_EQ(solver.solve(low).solution.value()[Cell(0)], Digit(1));
  EXPECT_EQ(solver.solve(high).solution.value()[Cell(1)], Digit(9));
}

TEST(Figures, EqualOnesHaveOneName) {
  EXPECT_EQ(
      parse_rules(
          "renban:r1c3r1c2+killer:r2c1r1c1=9+windoku+white-dot:r5c5r5c4=1+quadruple:r8c8r9c9r8c9r9c8=921")
          .name(),
      "windoku+killer:r1c1r2c1=9+quadruple:r8c8r8c9r9c8r9c9=129+renban:r1c2r1c3+white-dot:r5c4r5c5");
  EXPECT_NE(parse_rules("thermo:r1c1r1c2"), parse_rules("thermo:r1c2r1c1"));
  EXPECT_EQ(parse_rules("non-consecutive+sandwich:c2=0").without_figures(), Rules(Variant::classic));
}

TEST(Figures, MalformedOnesAreRefused) {
  for (const std::string_view spelling : {"killer",
                                          "killer:r1c1r1c1=2",
                                          "killer:r1c1r1c2=2",
                                          "killer:r1c1r1c2=18",
                                          "killer:r1c1r1c2=",
                                          "killer:r1c1r0c2",
                                          "thermo:r1c1",
                                          "thermo:r1c1r1c3",
                                          "thermo:r1c1r1c2=3",
                                          "white-dot:r1c1r2c2",
                                          "xv:r1c1r1c2",
                                          "xv:r1c1r1c2=7",
                                          "quadruple:r1c1r1c2r1c3r1c4=1",
                                          "quadruple:r1c1r1c2r2c1r2c2=10",
                                          "little-killer:r1c1r2c2=5",
                                          "sandwich:r1c1r1c2=5",
                                          "sandwich:r1=1",
                                          "non-consecutive:r1c1",
                                          "pill:r1c2r1c1r2c1r3c1",
                                          "nabner:r1c1r1c2"}) {
    EXPECT_THROW(parse_rules(spelling), std::invalid_argument) << spelling;
  }
}

}  // namespace
}  // namespace windoku
