#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "windoku/generator/generator.hpp"
#include "windoku/solver/logic/explain/sentences.hpp"
#include "windoku/solver/logic/path.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::logic {
namespace {

// Over all four rules. WINDOKU_SOUNDNESS_PUZZLES=20000 makes the long run.
int puzzle_count() {
  const char* const given = std::getenv("WINDOKU_SOUNDNESS_PUZZLES");
  return given != nullptr ? std::stoi(given) : 100;
}

bool agrees(const Step& step, const Grid& solution) {
  if (step.placed && solution[step.placed->cell] != step.placed->digit) return false;
  return std::ranges::none_of(step.struck.list(),
                              [&](Placement struck) { return solution[struck.cell] == struck.digit; });
}

void expect_sound_path(const Rules& rules, const Grid& puzzle, const Grid& solution) {
  SCOPED_TRACE(puzzle.to_string());
  const Board board(rules);
  Position position(board, puzzle);
  while (!position.blank_cells().empty()) {
    const std::optional<Step> step = easiest_step(position);
    ASSERT_TRUE(step);
    const Lines argument = argument_of(*step, position);
    ASSERT_TRUE(agrees(*step, solution)) << testing::PrintToString(argument);
    apply(*step, position);
  }
  EXPECT_EQ(position.grid(), solution);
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
