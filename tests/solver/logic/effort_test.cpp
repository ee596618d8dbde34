#include "windoku/solver/logic/effort.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "windoku/tests/support/samples.hpp"

namespace windoku::logic {
namespace {

TEST(Effort, IsTheSameOnEveryMachine) { EXPECT_EQ(Rater().analyse(Grid(test::puzzle_text)).effort, 48691); }

TEST(Effort, OfTheLastDigitIsLeastAndOfAFullGridNone) {
  Rater rater;
  EXPECT_EQ(rater.analyse(Grid("." + test::solution_text.substr(1))).effort, 1);
  const Analysis full = rater.analyse(Grid(test::solution_text));
  EXPECT_EQ(full.assessment.status, Status::unique);
  EXPECT_EQ(full.effort, 0);
  EXPECT_TRUE(full.techniques.empty());
}

TEST(Effort, RisesWithDifficulty) {
  Rater rater;
  std::map<Difficulty, std::vector<int>> efforts;
  for (const auto& sample : test::samples("minimal.txt", 60)) {
    const Analysis analysis = rater.analyse(sample.puzzle);
    efforts[analysis.assessment.rating.value().difficulty()].push_back(analysis.effort);
  }
  std::vector<int> medians;
  for (auto& [difficulty, values] : efforts) {
    std::ranges::sort(values);
    medians.push_back(values[values.size() / 2]);
  }
  EXPECT_EQ(medians.size(), kDifficulties.size());
  EXPECT_TRUE(std::ranges::is_sorted(medians)) << testing::PrintToString(medians);
}

TEST(Effort, TellsApartPuzzlesOfOneRating) {
  const HouseMap map{Rules()};
  std::map<int, int> effort_by_hard_steps;
  for (const auto& [puzzle, fields] : test::samples("rated.tsv")) {
    if (fields[0] != "2.9") continue;
    const Path path = path_of(map, puzzle).value();
    const auto hard_steps = std::ranges::count(path, Technique::intersection, &Step::technique);
    effort_by_hard_steps[static_cast<int>(hard_steps)] = effort_of(map, puzzle, path);
  }
  EXPECT_LT(4 * effort_by_hard_steps.begin()->second, effort_by_hard_steps.rbegin()->second);
}

TEST(Effort, ComesWithTheCountOfEachTechnique) {
  const Grid solution(test::solution_text);
  const Analysis two_blanks = Rater().analyse(solution.restricted_to(~CellSet{Cell(0, 0), Cell(8, 8)}));
  EXPECT_THAT(two_blanks.techniques, testing::ElementsAre(TechniqueUse{"last cell", 2}));
  EXPECT_EQ(Rater().analyse(Grid(test::puzzle_text)).techniques.back().technique, "chain");
}

}  // namespace
}  // namespace windoku::logic
