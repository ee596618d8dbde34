#include "windoku/solver/logic/explain/explainer.hpp"

#include <gmock/gmock.h>

#include <set>

#include "windoku/tests/support/samples.hpp"

namespace windoku::logic {
namespace {

using testing::HasSubstr;

// Someone with a pencil who knows only the drawn houses, and marks what the text tells them to.
class Player {
 public:
  explicit Player(const Grid& puzzle) : marks_(map_, puzzle) {}

  void follow(const ExplainedStep& told) {
    learn_hidden_windows(told);
    for (const Placement candidate : told.hidden.struck.list()) marks_.strike(candidate);
    check_pattern(told.step);
    apply(told.step, marks_);
  }

  [[nodiscard]] const Grid& grid() const { return marks_.grid(); }

 private:
  void learn_hidden_windows(const ExplainedStep& told) {
    constexpr std::string_view kName = "idden window ";
    for (const std::string& line : told.introductions)
      EXPECT_TRUE(known_.insert(line.at(1 + kName.size())).second) << line;
    for (const Lines& lines : {told.hidden.remarks, told.argument}) {
      for (const std::string& line : lines) {
        const std::size_t at = line.find(kName);
        EXPECT_TRUE(at == std::string::npos || known_.contains(line.at(at + kName.size()))) << line;
      }
    }
  }

  void check_pattern(const Step& step) const {
    if (step.technique == Technique::hidden_single || step.technique == Technique::intersection) {
      EXPECT_EQ(marks_.places(step.digits.first(), *step.houses[0]), step.cells);
    }
    for (const StrongLink& link : step.links)
      EXPECT_EQ(marks_.places(step.digits.first(), *link.house), link.from | link.to);
    for (const Branch& branch : step.branches) {
      for (const Inference& link : branch) check_link(link);
    }
  }

  // A truth must come with a strike for each rival that the player still has on paper.
  void check_link(const Inference& link) const {
    if (!link.fact.holds || link.because.empty()) return;
    const auto [cell, digit] = link.fact.candidate;
    const int options =
        link.house != nullptr ? marks_.places(digit, *link.house).size() : marks_.digits(cell).size();
    EXPECT_EQ(std::ssize(link.because), options - 1) << link.fact.candidate.name();
  }

  Rules rules_ = Rules().without_hidden_windows();
  HouseMap map_{rules_};
  Position marks_;
  std::set<char> known_;
};

TEST(Explainer, APlayerWhoKnowsNoHiddenWindowCanFollowThePath) {
  const Rules rules;
  const Explainer explainer(rules);
  for (const auto& sample : test::samples("minimal.txt", 30)) {
    SCOPED_TRACE(sample.puzzle.to_string());
    const Explanation path = explainer.path(sample.puzzle).value();
    Player player(sample.puzzle);
    for (const ExplainedStep& told : path.steps) player.follow(told);
    EXPECT_TRUE(rules.is_solution(player.grid()));
    EXPECT_EQ(path.rating, rate_unique(HouseMap(rules), sample.puzzle));
  }
}

TEST(Explainer, EachHintStandsAloneAndPlacesOneDigit) {
  const Rules rules;
  const Explainer explainer(rules);
  for (const auto& sample : test::samples("minimal.txt", 10)) {
    SCOPED_TRACE(sample.puzzle.to_string());
    Grid grid = sample.puzzle;
    for (int clues = grid.clue_count(); clues < kCellCount; ++clues) {
      const Explanation hint = explainer.hint(grid).value();
      Player player(grid);
      for (const ExplainedStep& told : hint.steps) player.follow(told);
      grid = player.grid();
      ASSERT_EQ(grid.clue_count(), clues + 1);
    }
    EXPECT_TRUE(rules.is_solution(grid));
  }
}

TEST(Explainer, SaysWhyEachHiddenWindowHolds) {
  const Rules rules;
  const HouseMap map(rules);
  Lines introductions;
  for (const House& house : rules.houses()) {
    if (house.kind == HouseKind::hidden_window) introductions.push_back(introduction_of(house, map));
  }
  EXPECT_THAT(introductions,
              testing::ElementsAre(HasSubstr("the grid holds it nine times"),
                                   HasSubstr("columns 2, 3 and 4 hold it three times, windows 1 and 3"),
                                   HasSubstr("columns 6, 7 and 8 hold it three times, windows 2 and 4"),
                                   HasSubstr("rows 2, 3 and 4 hold it three times, windows 1 and 2"),
                                   HasSubstr("rows 6, 7 and 8 hold it three times, windows 3 and 4")));
}

}  // namespace
}  // namespace windoku::logic
