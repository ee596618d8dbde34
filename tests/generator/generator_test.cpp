#include "windoku/generator/generator.hpp"

#include <gmock/gmock.h>

#include <set>

#include "windoku/generator/local_search/clue_exchange.hpp"
#include "windoku/generator/removal.hpp"
#include "windoku/puzzle/canonical.hpp"
#include "windoku/tests/generator/requests.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::test {
namespace {

TEST(Generator, MeetsEveryCountFromTwelveUp) {
  for (int clues = 12; clues <= 81; ++clues) expect_met(Rules(), exactly(clues));
}

TEST(Generator, MeetsEverySymmetryUnderEveryRules) {
  for (const Variant variant : kVariants) {
    const Rules rules(variant);
    for (const Symmetry symmetry : kSymmetries) {
      expect_met(rules, {.symmetry = symmetry});
      for (const int clues : {28, 29, 80}) expect_met(rules, exactly(clues, symmetry));
    }
  }
}

TEST(Generator, WalksDownAndUpToMinimalPuzzles) {
  for (const int clues : {14, 17, 22}) expect_met(Rules(), exactly(clues, Symmetry::none, true));
  for (const int clues : {14, 15, 26}) expect_met(Rules(), exactly(clues, Symmetry::rotate180, true));
  expect_met(Rules(), {.clues = ClueRange{8, 14}});
}

TEST(Generator, PuzzleDependsOnSeedAndNumberAlone) {
  for (const Request& request :
       {Request(), exactly(14), exactly(24, Symmetry::diagonal), Request{.difficulty = Difficulty::medium},
        Request{.pattern = cells_of(kHeart)}, Request{.new_regions = true}}) {
    Generator sat(Rules(), request, Engine::sat);
    Generator hybrid(Rules(), request, Engine::hybrid);
    hybrid.generate(9, 9);
    for (const int number : {2, 0, 1})
      EXPECT_EQ(sat.generate(5, number).puzzle, hybrid.generate(5, number).puzzle);
    EXPECT_GE(sat.sat_calls(), 3U);
  }
}

TEST(Generator, CadicalDecidesTheRemovalsOfTheSatEngineAlone) {
  constexpr int kPuzzles = 20;
  Generator sat(Rules(), {}, Engine::sat);
  Generator hybrid(Rules(), {}, Engine::hybrid);
  for (int number = 0; number < kPuzzles; ++number)
    EXPECT_EQ(sat.generate(1, number).puzzle, hybrid.generate(1, number).puzzle);
  EXPECT_GE(sat.sat_calls(), 8U * kPuzzles);
  EXPECT_EQ(hybrid.sat_calls(), 0U);
}

TEST(Generator, CadicalDecidesTheFirstGridAndOneThatMeetsALowCount) {
  const auto calls_a_puzzle = [](int clues) {
    constexpr int kPuzzles = 20;
    Generator sat(Rules(), exactly(clues), Engine::sat);
    for (int number = 0; number < kPuzzles; ++number) sat.generate(1, number);
    return sat.sat_calls() / kPuzzles;
  };
  // A grid takes about 10. No grid meets 13 clues, and most often it is not the first that meets 15.
  EXPECT_THAT(calls_a_puzzle(13), testing::AllOf(testing::Ge(8U), testing::Le(12U)));
  EXPECT_THAT(calls_a_puzzle(15), testing::AllOf(testing::Ge(13U), testing::Le(22U)));
}

TEST(Generator, SolutionGridsAreUnrelated) {
  Generator generator(Rules(), exactly(81), Engine::hybrid);
  const Canonicalizer canonical{Rules()};
  std::set<Grid> forms;
  for (int number = 0; number < 1000; ++number)
    forms.insert(canonical(*generator.generate(1, number).puzzle));
  EXPECT_GE(forms.size(), 995U);
}

TEST(Generator, RefusesWhatCannotExist) {
  expect_refused(Rules(), exactly(7), "proved to be 11; the nearest count to try is 11");
  expect_refused(Rules(Variant::x), exactly(7), "could be swapped; the nearest count to try is 12");
  expect_refused(Rules(), exactly(18, Symmetry::rotate90), "17 and 20");
  expect_refused(Rules(Variant::classic), exactly(16), "classic is proved to be 17");
  expect_refused(Rules(), exactly(80, Symmetry::none, true), "full row");
  expect_refused(Rules(), {.clues = ClueRange{30, 20}}, "backwards");
}

TEST(Generator, GivesNoPuzzleWhenCutOff) {
  std::stop_source stop;
  const auto stop_at_thirteen = [&](int clues) {
    if (clues <= 13) stop.request_stop();
  };
  const Generated made =
      Generator(Rules(), exactly(9)).generate(1, 0, {.stop = stop.get_token()}, stop_at_thirteen);
  EXPECT_FALSE(made.puzzle);
  EXPECT_THAT(made.nearest_clue_count, testing::AnyOf(12, 13));
}

TEST(Exchange, FindsJustTheCluesThatMakeThePuzzleUnique) {
  const Rules rules;
  Grid base(puzzle_text);
  base.clear(base.filled_cells().first());
  Solver solver(rules, Engine::hybrid);
  std::set<Grid> expected;
  std::vector<CellSet> orbits;
  for (const Cell cell : ~base.filled_cells()) {
    orbits.push_back({cell});
    for (const Digit digit : kDigits) {
      Grid trial = base;
      trial.place(cell, digit);
      if (solver.solve(trial).status == Status::unique) expected.insert(trial);
    }
  }
  VectorSearch search(rules);
  Random random(1);
  std::set<Grid> found;
  for (const Draft& draft : completions(search, base, orbits, random, {})) found.insert(draft.puzzle());
  EXPECT_THAT(found, testing::Contains(Grid(puzzle_text)));
  EXPECT_EQ(found, expected);
}

TEST(Confirmation, ThrowsOnAnAmbiguousDraft) {
  SatSearch search{Rules()};
  EXPECT_THROW(confirm_unique(search, {Grid(solution_text), {Cell(0)}}, {}), std::logic_error);
}

}  // namespace
}  // namespace windoku::test
