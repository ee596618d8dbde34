#include <gmock/gmock.h>

#include "windoku/generator/generator.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku {
namespace {

Difficulty difficulty_of(const Rules& rules, const Grid& puzzle) {
  return rate(rules, puzzle).rating.value().difficulty();
}

Grid expect_met(const Rules& rules, const Request& request, std::uint64_t number = 0) {
  const Grid puzzle = Generator(rules, request, Engine::hybrid).generate(1, number).puzzle.value();
  SCOPED_TRACE(puzzle.to_string());
  EXPECT_EQ(difficulty_of(rules, puzzle), request.difficulty);
  if (request.difficulty <= Difficulty::medium) {
    EXPECT_EQ(difficulty_of(rules.without_hidden_windows(), puzzle), request.difficulty);
  }
  EXPECT_TRUE(has_symmetry(puzzle.filled_cells(), request.symmetry));
  const ClueRange range = request.clues.value_or(ClueRange{0, kCellCount});
  EXPECT_THAT(puzzle.clue_count(), testing::AllOf(testing::Ge(range.fewest), testing::Le(range.most)));
  return puzzle;
}

TEST(Steering, MeetsEveryDifficultyUnderEveryRules) {
  for (const Variant variant : kVariants) {
    for (const Difficulty difficulty : kDifficulties)
      expect_met(Rules(variant), {.symmetry = Symmetry::rotate180, .difficulty = difficulty});
  }
}

TEST(Steering, CombinesWithClueCountsAndSymmetry) {
  for (const Difficulty difficulty : kDifficulties) {
    expect_met(Rules(), {.clues = ClueRange{16, 16}, .difficulty = difficulty});
    expect_met(Rules(),
               {.clues = ClueRange{31, 31}, .symmetry = Symmetry::rotate180, .difficulty = difficulty});
    expect_met(Rules(),
               {.clues = ClueRange{22, 29}, .symmetry = Symmetry::rotate90, .difficulty = difficulty});
  }
  expect_met(Rules(), {.clues = ClueRange{13, 13}, .difficulty = Difficulty::hard});
}

TEST(Steering, KeepsAMinimalPuzzleMinimal) {
  Solver solver(Rules(), Engine::hybrid);
  for (const Difficulty difficulty : kDifficulties) {
    const Grid puzzle = expect_met(Rules(), {.minimal = true, .difficulty = difficulty});
    for (const Cell cell : puzzle.filled_cells())
      EXPECT_EQ(solver.solve(puzzle.restricted_to(~CellSet{cell})).status, Status::multiple);
  }
}

TEST(Steering, APuzzleDependsOnlyOnItsSeedAndNumber) {
  const Request request{.clues = ClueRange{20, 24}, .difficulty = Difficulty::medium};
  Generator used(Rules(), request, Engine::sat);
  EXPECT_NE(used.generate(1, 0).puzzle, used.generate(1, 1).puzzle);
  EXPECT_EQ(used.generate(1, 2).puzzle, expect_met(Rules(), request, 2));
}

TEST(Steering, EndsAtTheCutoffWhenTheRequestIsOutOfReach) {
  Generator generator(Rules(), {.clues = ClueRange{79, 79}, .difficulty = Difficulty::hard});
  std::stop_source stop;
  const Generated made =
      generator.generate(1, 0, {.stop = stop.get_token()}, [&](int) { stop.request_stop(); });
  EXPECT_FALSE(made.puzzle);
  EXPECT_THAT(made.nearest_clue_count, testing::AllOf(testing::Gt(11), testing::Lt(79)));
}

}  // namespace
}  // namespace windoku
