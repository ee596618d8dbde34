// Each test calls the code that must notice the cutoff itself, so that no earlier check answers for it, and
// shows that the same call succeeds without one.
#include <gtest/gtest.h>

#include "windoku/solver/logic/effort.hpp"
#include "windoku/solver/logic/explain/explainer.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::logic {
namespace {

class LogicCutoff : public testing::Test {
 protected:
  HouseMap map_{Rules()};
  Grid puzzle_{test::puzzle_text};
  Cutoff passed_ = Cutoff().within({});
};

TEST_F(LogicCutoff, EndsAPathThatIsUnderWay) {
  const std::stop_source source;
  const Cutoff cutoff{.stop = source.get_token()};
  Position position(map_, puzzle_);
  advance(position, ceiling_of(Difficulty::hard), cutoff);
  const Position stuck = position;
  ASSERT_NE(stuck.grid(), puzzle_);
  ASSERT_TRUE(easiest_step(stuck, kNoCeiling, cutoff));

  source.request_stop();
  EXPECT_EQ(advance(position, kNoCeiling, cutoff), Rating());
  EXPECT_EQ(position.candidates(), stuck.candidates());
}

TEST_F(LogicCutoff, EndsTheLongSearchesFromWithin) {
  Position position(map_, puzzle_);
  advance(position, ceiling_of(Difficulty::hard));
  for (const auto search : {find_pattern_chain, find_nested_chain}) {
    EXPECT_TRUE(search(position, {}));
    EXPECT_FALSE(search(position, passed_));
  }
}

TEST_F(LogicCutoff, LeavesTheRatingOfAUniquePuzzleUnknown) {
  for (const auto analyse : {assess_unique, analyse_unique}) {
    EXPECT_EQ(analyse(map_, puzzle_, {}).assessment.status, Status::unique);
    const Analysis cut = analyse(map_, puzzle_, passed_);
    EXPECT_EQ(cut.assessment.status, Status::unknown);
    EXPECT_FALSE(cut.assessment.rating);
  }
}

// Both of these take "no path within the ceiling" for an answer, unless it was the cutoff that ended the
// path.
TEST_F(LogicCutoff, IsNotTakenForAHarderPuzzle) {
  EXPECT_EQ(difficulty_up_to(Difficulty::extreme, map_, puzzle_), Difficulty::expert);
  EXPECT_EQ(difficulty_up_to(Difficulty::extreme, map_, puzzle_, passed_), std::nullopt);
  EXPECT_EQ(needs_hidden_windows(map_, puzzle_, {71}), true);
  EXPECT_EQ(needs_hidden_windows(map_, puzzle_, {71}, passed_), std::nullopt);
}

TEST_F(LogicCutoff, LeavesNoPartOfAnExplanation) {
  const Explainer explainer{Rules()};
  EXPECT_TRUE(explainer.hint(puzzle_));
  EXPECT_FALSE(explainer.hint(puzzle_, passed_));
  EXPECT_FALSE(explainer.path(puzzle_, passed_));
}

}  // namespace
}  // namespace windoku::logic
