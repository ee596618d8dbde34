// Both engines under any composition of rules, and with pencil marks.
#include <gtest/gtest.h>

#include <cstdlib>
#include <map>

#include "windoku/solver/hybrid_search.hpp"
#include "windoku/solver/sat/proof.hpp"
#include "windoku/tests/solver/backtracker.hpp"
#include "windoku/tests/support/arbitrary.hpp"
#include "windoku/tests/support/random_rules.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku {
namespace {

// Sparse or not, with marks or not, and one in four with a slip in it.
Puzzle puzzle_around(const Grid& solution, Random& random) {
  Puzzle puzzle = test::random_puzzle(solution, 24 + random.below(14), random.below(2) * 60, random);
  const Cell blank = random.pick(~puzzle.clues.filled_cells());
  const int slip = random.below(8);
  if (slip == 0) puzzle.clues.place(blank, random.pick(kDigits));
  if (slip == 1) puzzle.struck.insert({blank, *solution[blank]});
  return puzzle;
}

void expect_verdict(Solver& solver, const Puzzle& puzzle, const std::vector<std::string>& solutions) {
  const Verdict verdict = solver.solve(puzzle);
  EXPECT_EQ(verdict.status, (Count{solutions.size(), true}.status()));
  if (solutions.size() == 1) {
    EXPECT_EQ(verdict.solution, Grid(solutions.front()));
  }
  EXPECT_EQ(solver.count(puzzle, 5).solutions, solutions.size());
}

// WINDOKU_RULES_PUZZLES=20000 gives the full run.
TEST(AnyRules, EnginesAndSymmetriesAgreeWithABacktracker) {
  constexpr int kPuzzlesEach = 20;
  const char* const wanted = std::getenv("WINDOKU_RULES_PUZZLES");
  std::map<std::size_t, int> by_count;
  for (int number = 0; number * kPuzzlesEach < (wanted != nullptr ? std::stoi(wanted) : 400); ++number) {
    Random random(16, number);
    const auto [rules, solution] = test::random_rules(random);
    SCOPED_TRACE(rules.name());
    ASSERT_EQ(parse_rules(rules.name()), rules);
    const oracle::Backtracker backtracker(rules.name());
    std::array solvers = {Solver(rules, Engine::sat), Solver(rules, Engine::hybrid)};
    const Canonicalizer canonical(rules);
    for (const CellPermutation& symmetry : canonical.permutations())
      ASSERT_EQ(backtracker.solve(permuted(solution, symmetry).to_string(), 1).size(), 1U);

    for (int each = 0; each < kPuzzlesEach; ++each) {
      const Puzzle puzzle = puzzle_around(solution, random);
      SCOPED_TRACE(puzzle.to_string());
      const std::vector<std::string> solutions = backtracker.solve(puzzle.to_string(), 5);
      ++by_count[solutions.size()];
      for (Solver& solver : solvers) expect_verdict(solver, puzzle, solutions);
      const Grid image = test::disguised(puzzle.clues, random.pick(canonical.permutations()), random);
      EXPECT_EQ(solvers[1].solve(image).status, solvers[1].solve(puzzle.clues).status);
      EXPECT_EQ(canonical(image), canonical(puzzle.clues));
    }
  }
  for (const std::size_t count : {0, 1, 2}) EXPECT_GT(by_count[count], 10) << count;
}

TEST(AnyRules, SomeHaveNoSolution) {
  for (const Engine engine : kEngines) {
    EXPECT_EQ(Solver(parse_rules("windoku+anti-knight+anti-king"), engine).rules_have_solution(), false);
    // Rules with no record of clues, which would answer without a search.
    Solver solver(parse_rules("windoku+asterisk+centre-dot"), engine);
    EXPECT_EQ(solver.rules_have_solution(Cutoff().within({})), std::nullopt);
    EXPECT_EQ(solver.rules_have_solution(), true);
  }
}

TEST(AnyRules, LooseOnesGoToCadical) {
  std::string rows;
  for (const Digit digit : kDigits) rows.append(kSide, digit.symbol());
  HybridSearch search(parse_rules("jigsaw:" + rows));
  EXPECT_EQ(search.solve(Grid(), {}).status, Status::multiple);
  EXPECT_GT(search.statistics().sat_calls, 0U);
}

TEST(AnyRules, AProofHoldsTheMarks) {
  const Grid solution(test::solution_text);
  Puzzle puzzle = Grid(test::puzzle_text);
  puzzle.struck.insert({Cell(0), *solution[Cell(0)]});
  const Proof proof = prove(Rules(), puzzle);
  EXPECT_EQ(proof.verdict.status, Status::none);
  EXPECT_NE(proof.formula.find("\n-4 0\n"), std::string::npos);
}

}  // namespace
}  // namespace windoku
