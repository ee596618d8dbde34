// A player who knows only some techniques.
#include <gmock/gmock.h>

#include "windoku/puzzle/random.hpp"
#include "windoku/puzzle/rules_builder.hpp"
#include "windoku/solver/logic/explain/explainer.hpp"
#include "windoku/solver/solver.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::logic {
namespace {

TEST(Allowed, AListNamesTechniquesBesidesTheSingles) {
  const TechniqueSet listed("Naked Pair, x-wing, ");
  for (const Technique technique : kTechniques) {
    const bool is_single = name_of(technique).ends_with("single") || technique == Technique::last_cell;
    EXPECT_EQ(TechniqueSet("singles").contains(technique), is_single);
    EXPECT_EQ(TechniqueSet("").contains(technique), is_single);
    EXPECT_EQ(listed.contains(technique),
              is_single || technique == Technique::naked_pair || technique == Technique::x_wing);
  }
  for (const char* list : {"x-wing,y", "pairs", "naked pair x-wing"})
    EXPECT_THROW(TechniqueSet{list}, std::invalid_argument) << list;
}

// Without the easier techniques, whose work it may then have to do.
TEST(Allowed, EachTechniqueIsSoundAloneAndFindsItsExample) {
  for (const auto& [grid, fields] : test::samples("techniques.tsv")) {
    SCOPED_TRACE(fields[1]);
    const Rules rules = parse_rules(fields[0]);
    const Grid solution = Solver(rules, Engine::hybrid).solve(grid).solution.value();
    const HouseMap with_all(rules);
    Position example(with_all, grid);
    for (Step step = *easiest_step(example); name_of(step.technique) != fields[1];
         step = *easiest_step(example))
      apply(step, example);
    const bool uses_patterns =
        base_tenths(technique_called(fields[1])) >= base_tenths(Technique::pattern_chain);
    const HouseMap alone(
        rules,
        TechniqueSet(fields[1] +
                     (uses_patterns ? ",pointing,claiming,intersection,naked pair,hidden pair,x-wing" : "")));
    EXPECT_EQ(name_of(easiest_step({alone, example.as_puzzle()}).value().technique), fields[1]);

    Position position(alone, grid);
    StepFinder finder;
    for (int steps = 0; steps < 3 && !position.blank_cells().empty(); ++steps) {
      const std::optional<Step> step = finder.easiest_step(position);
      if (!step) break;
      EXPECT_TRUE(alone.allows(step->technique)) << name_of(step->technique);
      apply(*step, position);
      ASSERT_TRUE(position.as_puzzle().admits(solution));
    }
  }
}

TEST(Allowed, APathKeepsToAnyListAndEndsWhereItIsStuck) {
  Random random(1);
  int stuck = 0;
  const auto samples = test::samples("minimal.txt", 40);
  for (const auto& sample : samples) {
    std::string list = "singles";
    for (const Technique technique : kTechniques) {
      if (base_tenths(technique) <= 80 && random.below(6) == 0) list += ',' + std::string(name_of(technique));
    }
    SCOPED_TRACE(list + ' ' + sample.puzzle.to_string());
    const HouseMap map(Rules{}, TechniqueSet(list));
    const Explainer explainer(map.rules(), map.allowed());
    const Explanation path = explainer.path(sample.puzzle).value();
    Position position(map, sample.puzzle);
    for (const ExplainedStep& told : path.steps) {
      EXPECT_TRUE(map.allows(told.step.technique)) << name_of(told.step.technique);
      apply(told.step, position);
    }
    EXPECT_TRUE(position.as_puzzle().admits(*Solver(Rules(), Engine::hybrid).solve(sample.puzzle).solution));
    ASSERT_EQ(path.impasse.has_value(), !position.blank_cells().empty());
    if (!path.impasse) continue;
    ++stuck;
    EXPECT_EQ(path.impasse->position, position.as_puzzle());
    EXPECT_FALSE(easiest_step(position));
    EXPECT_FALSE(map.allows(technique_called(path.impasse->next.technique)));
    EXPECT_TRUE(explainer.hint(path.impasse->position).value().impasse);
  }
  EXPECT_THAT(stuck, testing::AllOf(testing::Gt(0), testing::Lt(std::ssize(samples))));
}

TEST(Allowed, ASubsetIsFoundWhereItsSmallerCounterpartIsNotKnown) {
  // The five blanks of row 1 are a hidden pair of 8 and 9, and so a naked triple.
  Puzzle puzzle{Grid("1234" + std::string(77, '.'))};
  puzzle.struck.insert({Cell(0, 4), Cell(0, 5), Cell(0, 6)}, {Digit(8), Digit(9)});
  const HouseMap map(Rules(Variant::classic), TechniqueSet("naked triple"));
  EXPECT_EQ(easiest_step({map, puzzle}).value().struck,
            CandidateSet({Cell(0, 7), Cell(0, 8)}, {Digit(5), Digit(6), Digit(7)}));
}

}  // namespace
}  // namespace windoku::logic
