#include "windoku/solver/logic/rating.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <iostream>

#include "windoku/solver/logic/path.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::logic {
namespace {

// Spearman's coefficient. Ties share the mean of their ranks.
double rank_correlation(const std::vector<int>& first, const std::vector<int>& second) {
  const auto centred_rank = [](const std::vector<int>& all, int value) {
    double rank = 0;
    for (const int other : all) rank += static_cast<int>(other < value) - static_cast<int>(other > value);
    return rank;
  };
  double both = 0;
  double first_squares = 0;
  double second_squares = 0;
  for (std::size_t at = 0; at < first.size(); ++at) {
    const double x = centred_rank(first, first[at]);
    const double y = centred_rank(second, second[at]);
    both += x * y;
    first_squares += x * x;
    second_squares += y * y;
  }
  return both / std::sqrt(first_squares * second_squares);
}

TEST(Rating, AgreesWithSukakuExplainer) {
  const Rules rules;
  const HouseMap map(rules);
  std::vector<int> ours;
  std::vector<int> theirs;
  int same_difficulty = 0;
  int same_number = 0;
  int simple = 0;
  int same_simple = 0;
  for (const auto& [puzzle, fields] : test::samples("rated.tsv")) {
    const Rating rating = rate_unique(map, puzzle).value();
    const Rating expected{static_cast<int>(std::lround(std::stod(fields[0]) * 10))};
    ours.push_back(rating.tenths);
    theirs.push_back(expected.tenths);
    same_difficulty += static_cast<int>(rating.difficulty() == expected.difficulty());
    same_number += static_cast<int>(rating.tenths == expected.tenths);
    simple += static_cast<int>(expected.tenths < 40);
    same_simple += static_cast<int>(expected.tenths < 40 && rating.tenths == expected.tenths);
  }
  const double correlation = rank_correlation(ours, theirs);
  std::cout << "rank correlation " << correlation << "; of " << ours.size() << ", same difficulty "
            << same_difficulty << " and same number " << same_number << "; of " << simple
            << " below 4.0, same number " << same_simple << '\n';
  EXPECT_GE(correlation, 0.999);
  EXPECT_GE(same_difficulty, 548);
  EXPECT_GE(same_number, 537);
  EXPECT_EQ(same_simple, simple);
}

TEST(Rating, DifficultiesChangeAtTheirBounds) {
  using enum Difficulty;
  for (const auto& [tenths, difficulty] : {std::pair(0, easy),
                                           {15, easy},
                                           {17, medium},
                                           {25, medium},
                                           {26, hard},
                                           {49, hard},
                                           {50, expert},
                                           {74, expert},
                                           {75, extreme},
                                           {120, extreme}})
    EXPECT_EQ(Rating{tenths}.difficulty(), difficulty) << tenths;
  EXPECT_EQ(Rating{104}.to_string(), "10.4");
}

TEST(Rating, ChainsGainATenthAtEachStepOfLength) {
  for (const auto& [length, tenths] :
       {std::pair(6, 0), {7, 1}, {8, 1}, {9, 2}, {10, 2}, {14, 3}, {15, 4}, {26, 5}, {27, 6}})
    EXPECT_EQ(length_tenths(length), tenths) << length;
}

TEST(Rating, IsGivenOnlyToAPuzzleWithOneSolution) {
  const Rules rules;
  EXPECT_EQ(rate(rules, Grid(test::puzzle_text)).rating, (Rating{71, "chain"}));
  EXPECT_EQ(rate(rules, Grid(test::solution_text)).rating, Rating());

  Grid ambiguous(test::puzzle_text);
  ambiguous.clear(ambiguous.clues().front().cell);
  for (const auto& [puzzle, status] : {std::pair(ambiguous, Status::multiple),
                                       {Grid(), Status::multiple},
                                       {test::samples("typos.txt", 1).front().puzzle, Status::none}}) {
    const Assessment assessment = rate(rules, puzzle);
    EXPECT_EQ(assessment.status, status);
    EXPECT_FALSE(assessment.rating);
  }
}

TEST(Rating, MarksBindAndSaveTheirSteps) {
  const Grid solution(test::solution_text);
  Puzzle puzzle{Grid(test::puzzle_text)};
  const HouseMap map{Rules()};
  const Path path = path_of(map, puzzle).value();
  for (const Step& step : path) puzzle.struck |= step.struck;
  EXPECT_LT(rate(Rules(), puzzle).rating.value().tenths, 26);

  const Cell blank = (~puzzle.clues.filled_cells()).first();
  puzzle.struck.insert({blank, *solution[blank]});
  EXPECT_EQ(rate(Rules(), puzzle).status, Status::none);
}

TEST(Rating, ThePlainCallFollowsAChangeOfRules) {
  const Grid puzzle(test::puzzle_text);
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(rate(Rules(), puzzle).rating, (Rating{71, "chain"}));
    EXPECT_EQ(rate(Rules(Variant::windoku_x), puzzle).status, Status::none);
    EXPECT_EQ(rate(Rules(Variant::classic), puzzle).status, Status::multiple);
    EXPECT_GT(rate(Rules().without_hidden_windows(), puzzle).rating.value().tenths, 71);
  }
}

TEST(Rating, KnowsUniqueLoopsAndGraves) {
  Rater rater{Rules(Variant::classic)};
  for (const auto& [puzzle, fields] : test::samples("rated-classic.tsv"))
    EXPECT_EQ(rater.rate(puzzle).rating.value().to_string(), fields[0]);
}

TEST(Rating, ACeilingOfAShortCycleAdmitsIt) {
  const Grid puzzle("...7..............94...8.....2...1...................5..7.4..1..65.1..2....3..8..");
  const Rating rating = rate(Rules(), puzzle).rating.value();
  EXPECT_EQ(rating, (Rating{65, "cycle"}));
  EXPECT_EQ(rate_unique(HouseMap(Rules()), puzzle, rating.tenths), rating);
  EXPECT_EQ(needs_hidden_windows(HouseMap(Rules()), puzzle, rating), false);
}

TEST(Rating, ACeilingChangesNoRatingThatItAdmits) {
  const Rules rules;
  const HouseMap map(rules);
  for (const auto& sample : test::samples("minimal.txt", 20)) {
    const Rating rating = rate_unique(map, sample.puzzle).value();
    EXPECT_EQ(rate_unique(map, sample.puzzle, rating.tenths), rating);
    EXPECT_FALSE(rate_unique(map, sample.puzzle, rating.tenths - 1));
  }
}

}  // namespace
}  // namespace windoku::logic
