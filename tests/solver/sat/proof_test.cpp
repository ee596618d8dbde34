#include "windoku/solver/sat/proof.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

#include "windoku/encoding/export.hpp"

#include "windoku/tests/solver/sat/rup_checker.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku {
namespace {

using test::RupChecker;

void expect_checked_uniqueness(const Grid& clues) {
  SCOPED_TRACE(clues.to_string());
  const Proof proof = prove(Instance().rules, clues);
  ASSERT_EQ(proof.verdict.status, Status::unique);
  EXPECT_TRUE(Rules().is_solution(*proof.verdict.solution));
  EXPECT_EQ(proof.verdict.solution->restricted_to(clues.filled_cells()), clues);
  EXPECT_THAT(proof.formula,
              testing::HasSubstr("\np cnf 729 " + std::to_string(11'142 + clues.clue_count() + 1)));
  EXPECT_TRUE(RupChecker::accepts(proof.formula, proof.refutation));
}

TEST(Proof, IsAcceptedForTheSparsestAndTheHardestPuzzles) {
  const std::size_t share = std::getenv("WINDOKU_ALL_PROOFS") != nullptr ? SIZE_MAX : 5;
  for (const std::string set : {"eleven.txt", "hard.txt"}) {
    for (const test::Sample& sample : test::samples(set, share)) expect_checked_uniqueness(sample.puzzle);
  }
}

TEST(Proof, IsAcceptedWhenNoSearchIsNeeded) { expect_checked_uniqueness(Grid(test::solution_text)); }

TEST(Proof, IsAcceptedInEachEncodingWithOrWithoutTheHiddenWindows) {
  const Grid answer(test::solution_text);
  const Grid clues =
      answer.restricted_to(Grid(test::puzzle_text).filled_cells() | Rules().houses().front().cells);
  for (const Encoding encoding : kEncodings) {
    for (const Rules& rules : {Rules(), Rules().without_hidden_windows()}) {
      EXPECT_TRUE(RupChecker::accepts(to_dimacs({rules, clues, answer}, encoding),
                                      prove(rules, clues, {}, encoding).refutation));
    }
  }
}

TEST(Proof, IsRejectedWhenDamagedOrGivenAnotherFormula) {
  Grid clues = test::samples("hard.txt", 1).front().puzzle;
  const auto [verdict, formula, refutation] = prove(Instance().rules, clues);
  const std::size_t middle = refutation.find('\n', refutation.size() / 2) + 1;
  EXPECT_FALSE(RupChecker::accepts(formula, "0\n"));
  EXPECT_FALSE(RupChecker::accepts(formula, refutation.substr(0, middle)));
  EXPECT_FALSE(RupChecker::accepts(formula, refutation.substr(0, middle) + "0\n"));
  EXPECT_FALSE(RupChecker::accepts(formula, "1 0\n-1 0\n" + refutation));
  EXPECT_FALSE(RupChecker::accepts(to_dimacs({.puzzle = clues}), refutation));
  clues.clear(clues.filled_cells().first());
  EXPECT_FALSE(RupChecker::accepts(to_dimacs({.puzzle = clues, .blocked = verdict.solution}), refutation));
}

TEST(Proof, RefutesAnUnsolvablePuzzle) {
  Grid mistyped(test::puzzle_text);
  mistyped.place(Cell(0), Digit(1));
  for (const Grid& clues : {mistyped, Grid("77" + std::string(79, '.'))}) {
    const Proof proof = prove(Instance().rules, clues);
    EXPECT_EQ(proof.verdict.status, Status::none);
    EXPECT_EQ(proof.formula, to_dimacs({.puzzle = clues}));
    EXPECT_TRUE(RupChecker::accepts(proof.formula, proof.refutation));
  }
}

TEST(Proof, GivesTwoSolutionsOfAnAmbiguousPuzzle) {
  const Rules classic(Variant::classic);
  const Verdict verdict = prove(classic, Grid(test::puzzle_text)).verdict;
  ASSERT_EQ(verdict.status, Status::multiple);
  EXPECT_NE(verdict.solution, verdict.second_solution);
  EXPECT_TRUE(classic.is_solution(*verdict.solution) && classic.is_solution(*verdict.second_solution));
}

// Most of the time is CaDiCaL's, so among ever later cutoffs several fall inside its searches.
TEST(Proof, IsWholeOrUnknownWhereverItIsCutOff) {
  const Grid clues = test::samples("hard.txt", 1).front().puzzle;
  const Proof whole = prove(Instance().rules, clues);
  Proof proof;
  for (std::chrono::microseconds time(200); proof.verdict.status == Status::unknown; time += time / 4) {
    proof = prove(Instance().rules, clues, Cutoff().within(time));
    ASSERT_EQ(proof.refutation, proof.verdict.status == Status::unknown ? "" : whole.refutation);
  }
  EXPECT_EQ(proof.verdict.status, Status::unique);
}

}  // namespace
}  // namespace windoku
