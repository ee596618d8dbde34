#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <tuple>

#include "windoku/generator/generator.hpp"
#include "windoku/solver/logic/explain/explainer.hpp"
#include "windoku/tests/support/random_figures.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::logic {
namespace {

// For each of the three tests. WINDOKU_SOUNDNESS_PUZZLES=20000 makes the long run.
int puzzle_count() {
  const char* const given = std::getenv("WINDOKU_SOUNDNESS_PUZZLES");
  return given != nullptr ? std::stoi(given) : 100;
}

bool agrees(const Step& step, const Grid& solution) {
  if (step.placed && solution[step.placed->cell] != step.placed->digit) return false;
  return std::ranges::none_of(step.struck.list(),
                              [&](Placement struck) { return solution[struck.cell] == struck.digit; });
}

void expect_sound_step(const Step& step, const Position& position, const Grid& solution) {
  ASSERT_TRUE(agrees(step, solution)) << testing::PrintToString(argument_of(step, position));
  EXPECT_LE(step.tenths, top_tenths(step.technique)) << name_of(step.technique);
  EXPECT_TRUE(can_occur(step.technique, position.map())) << name_of(step.technique);
}

// The path as a player is told it, so that every sentence is made too.
void expect_sound_path(const Rules& rules, const Puzzle& puzzle, const Grid& solution) {
  SCOPED_TRACE(rules.name() + ' ' + puzzle.to_string());
  const Explainer explainer(rules);
  const std::optional<Explanation> path = explainer.path(puzzle);
  ASSERT_TRUE(path);
  const HouseMap map(rules);
  Position position(map, puzzle);
  for (const ExplainedStep& told : path->steps) {
    // These two depend the most on the rules, and are seldom the easiest step. So they are tried anyway.
    for (const std::optional<Step>& step : {find_unique_loop(position), find_bivalue_grave(position)}) {
      if (step) expect_sound_step(*step, position, solution);
    }
    expect_sound_step(told.step, position, solution);
    apply(told.step, position);
  }
  EXPECT_EQ(position.grid(), solution);
}

// Gives clues where another solution differs, until none does.
Puzzle made_unique(Puzzle puzzle, const Grid& solution, Solver& solver, Random& random) {
  for (Verdict verdict; (verdict = solver.solve(puzzle)).status == Status::multiple;) {
    const Grid& other = verdict.solution == solution ? *verdict.second_solution : *verdict.solution;
    const Cell cell = random.pick(other.differences(solution));
    puzzle.clues.place(cell, *solution[cell]);
  }
  return puzzle;
}

TEST(ComposedSoundness, NoStepContradictsTheSolutionAndEveryPathEndsInIt) {
  constexpr int kPuzzlesEach = 10;
  for (int number = 0; number < puzzle_count() / kPuzzlesEach; ++number) {
    Random random(1, number);
    const auto [rules, solution] = test::random_rules(random);
    Solver solver(rules, Engine::hybrid);
    for (int at = 0; at < kPuzzlesEach; ++at) {
      const int strikes = at % 2 == 0 ? 0 : 30 * at;
      const Puzzle start = test::random_puzzle(solution, 14, strikes, random);
      expect_sound_path(rules, made_unique(start, solution, solver, random), solution);
    }
  }
}

// A link through a figure follows from its stated reasons and the marks before the step.
void expect_links_follow(const Step& step, const Position& position) {
  const Rules& rules = position.map().rules();
  for (const Inference& link : std::views::join(step.branches)) {
    if (link.figure == nullptr) continue;
    Position known = position;
    for (const auto& [candidate, holds] : link.because) {
      for (const Digit digit : holds ? ~DigitSet{candidate.digit} : DigitSet{candidate.digit})
        known.strike({candidate.cell, digit});
    }
    EXPECT_TRUE(std::ranges::any_of(rules.diagrams(), [&](const Diagram& diagram) {
      std::vector<DigitSet> digits = digits_along(diagram, known, link.fact.candidate);
      return &rules.figures()[diagram.figure] == link.figure && !diagram.narrow(digits);
    })) << testing::PrintToString(argument_of(step, position));
  }
}

// Short of level 3, it does not name the digit that it leads to.
void expect_sound_hint(const Rules& rules, const Puzzle& puzzle, const Grid& solution) {
  const Explainer explainer(rules);
  const Explanation hint = explainer.hint(puzzle).value();
  const Step& last = hint.steps.back().step;
  EXPECT_TRUE(agrees(last, solution));
  EXPECT_FALSE(digits_to_look_at(last).contains(last.placed.value().digit));
}

TEST(FigureSoundness, NoStepContradictsTheSolutionAndEveryPathEndsInIt) {
  int chains_through_figures = 0;
  for (int number = 0; number < puzzle_count() / 4; ++number) {
    Random random(2, number);
    const auto [rules, solution] =
        test::with_random_figures(test::random_rules(random), 5 + number % 20, random);
    Solver solver(rules);
    const Puzzle start = test::random_puzzle(solution, 8, number % 3 == 0 ? 40 : 0, random);
    const Puzzle puzzle = made_unique(start, solution, solver, random);
    expect_sound_path(rules, puzzle, solution);
    expect_sound_hint(rules, puzzle, solution);
    const HouseMap map(rules);
    Position position(map, puzzle);
    const Path path = path_of(map, puzzle).value();
    for (const Step& step : path) {
      expect_links_follow(step, position);
      chains_through_figures += !step.branches.empty() && !figures_of(step).empty() ? 1 : 0;
      // What a finder remembers changes nothing.
      if (step.tie != nullptr) {
        ASSERT_EQ(easiest_step(position).value().struck, step.struck) << rules.name();
      }
      apply(step, position);
    }
  }
  EXPECT_GT(chains_through_figures, 0);
}

TEST(StepFinder, FindsWhatAFreshSearchDoes) {
  const HouseMap map{Rules()};
  for (const auto& sample : test::samples("minimal.txt", 15)) {
    Position position(map, sample.puzzle);
    const Path path = path_of(map, sample.puzzle).value();
    for (const Step& step : path) {
      const Step fresh = easiest_step(position).value();
      ASSERT_EQ(std::tie(step.technique, step.placed, step.struck),
                std::tie(fresh.technique, fresh.placed, fresh.struck));
      apply(step, position);
    }
  }
}

class Soundness : public testing::TestWithParam<Variant> {};

TEST_P(Soundness, NoStepContradictsTheSolutionAndEveryPathEndsInIt) {
  const Rules rules(GetParam());
  const Rules drawn = rules.without_hidden_windows();
  // With diagonals nearly every minimal puzzle is extreme, so most of those get more clues.
  const int more = fewest_known_clues(rules.variant()) + 9;
  Generator minimal(rules, {}, Engine::hybrid);
  Generator gentler(rules, {.clues = ClueRange{more, more + 3}}, Engine::hybrid);
  const bool has_diagonals = !rules.cells_in(HouseKind::diagonal).empty();
  for (int number = 0; number < puzzle_count() / std::ssize(kVariants); ++number) {
    const Generated made = (has_diagonals && number % 5 != 1 ? gentler : minimal).generate(1, number);
    expect_sound_path(rules, *made.puzzle, made.solution);
    if (number % 10 == 0 && drawn.houses().size() != rules.houses().size())
      expect_sound_path(drawn, *made.puzzle, made.solution);
  }
}

INSTANTIATE_TEST_SUITE_P(Rules, Soundness, testing::ValuesIn(kVariants), [](const auto& each) {
  std::string name(name_of(each.param));
  std::ranges::replace(name, '-', '_');
  return name;
});

}  // namespace
}  // namespace windoku::logic
