#include "windoku/generator/generator.hpp"

#include <gmock/gmock.h>

#include <set>

#include "windoku/generator/exchange.hpp"
#include "windoku/puzzle/canonical.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Request exactly(int clues, Symmetry symmetry = Symmetry::none, bool minimal = false) {
  return {.clues = ClueRange{clues, clues}, .symmetry = symmetry, .minimal = minimal};
}

bool is_minimal(Solver& solver, const Grid& puzzle, Symmetry symmetry) {
  const CellSet given = puzzle.filled_cells();
  return std::ranges::none_of(orbits_of(symmetry), [&](CellSet orbit) {
    return given.includes(orbit) &&
           solver.solve(puzzle.restricted_to(given - orbit)).status != Status::multiple;
  });
}

// Generates with the vector search, and checks with CaDiCaL.
void expect_met(Solver& checker, const Rules& rules, const Request& request) {
  const Generated made = Generator(rules, request, Engine::hybrid).generate(1);
  ASSERT_TRUE(made.puzzle);
  SCOPED_TRACE(made.puzzle->to_string());
  const Verdict verdict = checker.solve(*made.puzzle);
  EXPECT_EQ(verdict.status, Status::unique);
  EXPECT_EQ(verdict.solution, made.solution);
  EXPECT_TRUE(has_symmetry(made.puzzle->filled_cells(), request.symmetry));
  const ClueRange range = request.clues.value_or(ClueRange{0, 81});
  EXPECT_THAT(made.puzzle->clue_count(), testing::AllOf(testing::Ge(range.fewest), testing::Le(range.most)));
  if (request.minimal || !request.clues) {
    EXPECT_TRUE(is_minimal(checker, *made.puzzle, request.symmetry));
  }
}

TEST(Generator, MeetsEveryCountFromTwelveUp) {
  Solver checker;
  for (int clues = 12; clues <= 81; ++clues) expect_met(checker, Rules(), exactly(clues));
}

TEST(Generator, MeetsEverySymmetryUnderEveryRules) {
  for (const Variant variant : kVariants) {
    const Rules rules(variant);
    Solver checker(rules);
    for (const Symmetry symmetry : kSymmetries) {
      expect_met(checker, rules, {.symmetry = symmetry});
      for (const int clues : {28, 29, 80}) expect_met(checker, rules, exactly(clues, symmetry));
    }
  }
}

TEST(Generator, WalksDownAndUpToMinimalPuzzles) {
  Solver checker;
  for (const int clues : {14, 17, 22}) expect_met(checker, Rules(), exactly(clues, Symmetry::none, true));
  for (const int clues : {14, 15, 26})
    expect_met(checker, Rules(), exactly(clues, Symmetry::rotate180, true));
  expect_met(checker, Rules(), {.clues = ClueRange{8, 14}});
}

TEST(Generator, PuzzleDependsOnSeedAndNumberAlone) {
  for (const Request& request : {Request(), exactly(14), exactly(24, Symmetry::mirror)}) {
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

TEST(Generator, SolutionGridsAreUnrelated) {
  Generator generator(Rules(), exactly(81), Engine::hybrid);
  const Canonicalizer canonical{Rules()};
  std::set<Grid> forms;
  for (int number = 0; number < 1000; ++number)
    forms.insert(canonical(*generator.generate(1, number).puzzle));
  EXPECT_GE(forms.size(), 995U);
}

TEST(Generator, RefusesWhatCannotExist) {
  const auto expect_refused = [](Variant variant, const Request& request, const std::string& words) {
    EXPECT_THAT([&] { Generator(Rules(variant), request); },
                ThrowsMessage<std::invalid_argument>(HasSubstr(words)));
  };
  expect_refused(Variant::windoku, exactly(7), "could be swapped; the nearest count to try is 11");
  expect_refused(Variant::windoku, exactly(18, Symmetry::rotate90), "17 and 20");
  expect_refused(Variant::classic, exactly(16), "proved to need 17");
  expect_refused(Variant::windoku, exactly(80, Symmetry::none, true), "full row");
  expect_refused(Variant::windoku, {.clues = ClueRange{30, 20}}, "backwards");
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
  Grid base(test::puzzle_text);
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
  EXPECT_THAT(found, testing::Contains(Grid(test::puzzle_text)));
  EXPECT_EQ(found, expected);
}

TEST(Confirmation, ThrowsOnAnAmbiguousDraft) {
  Searcher searcher(Rules(), Engine::sat);
  EXPECT_THROW(confirm_unique(searcher, {Grid(test::solution_text), {Cell(0)}}, {}), std::logic_error);
}

}  // namespace
}  // namespace windoku
