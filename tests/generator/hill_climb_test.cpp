#include <gmock/gmock.h>

#include <set>

#include "windoku/puzzle/canonical.hpp"
#include "windoku/puzzle/rules_builder.hpp"
#include "windoku/tests/generator/requests.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::test {
namespace {

TEST(HillClimb, MeetsEveryDifficultyUnderAnyRules) {
  for (const char* names : {"windoku", "classic", "percent+anti-king"}) {
    for (const Difficulty difficulty : kDifficulties)
      expect_met(parse_rules(names), {.symmetry = Symmetry::rotate180, .difficulty = difficulty});
  }
}

TEST(HillClimb, CombinesWithClueCountsAndSymmetry) {
  for (const Difficulty difficulty : kDifficulties) {
    for (Request request : {exactly(16), exactly(27, Symmetry::rotate180), Request{.minimal = true},
                            Request{.clues = ClueRange{22, 29}, .symmetry = Symmetry::rotate90}}) {
      request.difficulty = difficulty;
      expect_met(Rules(), request);
    }
  }
  expect_met(Rules(), {.clues = ClueRange{13, 13}, .difficulty = Difficulty::hard});
}

TEST(HillClimb, PlainGradesAreEvenAndDoNotOverlap) {
  Rater rater;
  int most_of_easier = 0;
  for (const Difficulty difficulty : kDifficulties) {
    Generator generator(Rules(), {.difficulty = difficulty}, Engine::hybrid);
    std::set<int> efforts;
    for (int number = 0; number < 8; ++number) {
      const Grid puzzle = generator.generate(1, number).puzzle.value();
      efforts.insert(rater.analyse(puzzle).effort);
      EXPECT_EQ(puzzle.clue_count() >= 30 && puzzle.clue_count() <= 36, difficulty == Difficulty::easy);
      EXPECT_EQ(puzzle.clue_count() >= 24 && puzzle.clue_count() <= 29, difficulty == Difficulty::medium);
    }
    EXPECT_GT(*efforts.begin(), most_of_easier);
    EXPECT_LE(*efforts.rbegin(), 5 * *efforts.begin());
    most_of_easier = *efforts.rbegin();
  }
}

TEST(HillClimb, DifferentRequestsDrawUnrelatedGrids) {
  const Canonicalizer canonical{Rules()};
  const std::vector<Request> requests = {{},
                                         exactly(30),
                                         exactly(31),
                                         {.symmetry = Symmetry::mirror},
                                         {.difficulty = Difficulty::easy},
                                         {.difficulty = Difficulty::hard},
                                         {.rating_tenths = Range{29, 30}},
                                         {.rating_tenths = Range{29, 34}}};
  std::set<Grid> solutions;
  for (const Request& request : requests) {
    Generator generator(Rules(), request, Engine::hybrid);
    for (int number = 0; number < 10; ++number)
      solutions.insert(canonical(generator.generate(1, number).solution));
  }
  EXPECT_EQ(solutions.size(), 10 * requests.size());
}

TEST(HillClimb, MeetsRangesOfRatingAndEffort) {
  for (const bool no_hidden_windows : {false, true}) {
    expect_met(Rules(), {.rating_tenths = Range{30, 34}, .no_hidden_windows = no_hidden_windows});
    expect_met(Rules(), {.effort = Range{3000, 3100}, .no_hidden_windows = no_hidden_windows});
  }
  expect_met(Rules(), {.rating_tenths = Range{83, 85}});
  expect_met(Rules(), {.clues = ClueRange{24, 24},
                       .symmetry = Symmetry::mirror,
                       .difficulty = Difficulty::hard,
                       .rating_tenths = Range{20, 30},
                       .effort = Range{500, 1500}});
}

TEST(HillClimb, MakesPracticePuzzles) {
  for (const std::string_view name :
       {"hidden single", "Naked Single", "intersection", "NAKED PAIR", "hidden pair"})
    expect_met(Rules(), {.technique = name});
  expect_met(Rules(), {.technique = "naked pair", .no_hidden_windows = true});
  expect_met(Rules(Variant::classic), {.symmetry = Symmetry::rotate180, .technique = "x-wing"});
}

TEST(HillClimb, MeetsARequestForBothPlayers) {
  expect_met(Rules(), {.technique = "intersection", .for_both = true});
  expect_met(Rules(), {.rating_tenths = Range{30, 34}, .no_hidden_windows = true, .for_both = true});
}

TEST(HillClimb, KeepsToTheAllowedTechniques) {
  const TechniqueSet pairs("naked pair,hidden pair");
  expect_met(Rules(), {.symmetry = Symmetry::rotate180, .difficulty = Difficulty::hard, .allowed = pairs});
  expect_met(Rules(), {.technique = "pointing", .allowed = TechniqueSet("pointing")});
  expect_met(Rules(), {.pattern = cells_of(kHeart), .rating_tenths = Range{30, 30}, .allowed = pairs});
  expect_met(Rules(), {.new_cages = true, .allowed = TechniqueSet("figure fillings")});
}

TEST(HillClimb, RefusesStepsThatCannotBe) {
  const Rules rules;
  const TechniqueSet pair("naked pair");
  expect_refused(rules, {.technique = "x-wing", .allowed = pair}, "X-wing is not among the allowed");
  expect_refused(rules, {.difficulty = Difficulty::expert, .allowed = pair},
                 "no allowed technique is rated 5.0-7.4");
  expect_refused(rules, {.for_both = true}, "no rating or technique");
  expect_refused(rules, {.technique = "x-wings"}, "naked pair, X-wing, hidden pair");
  expect_refused(rules, {.technique = "pointing"}, "no step counts as pointing");
  expect_refused(rules, {.difficulty = Difficulty::easy, .technique = "X-wing"}, "X-wing is rated 3.2");
  expect_refused(rules, {.difficulty = Difficulty::extreme, .rating_tenths = Range{30, 40}}, "7.5 or more");
  expect_refused(rules, {.rating_tenths = Range{26, 28}}, "no step is rated 2.6-2.8");
  expect_refused(rules, {.rating_tenths = Range{13, 14}}, "no step is rated 1.3-1.4");
  expect_refused(rules, {.rating_tenths = Range{40, 30}}, "backwards");
  expect_refused(rules, {.effort = Range{40, 30}}, "backwards");
}

TEST(HillClimb, EndsAtTheCutoffWhenTheRequestIsOutOfReach) {
  Generator generator(Rules(), {.clues = ClueRange{79, 79}, .difficulty = Difficulty::hard});
  std::stop_source stop;
  const Generated made =
      generator.generate(1, 0, {.stop = stop.get_token()}, [&](int) { stop.request_stop(); });
  EXPECT_FALSE(made.puzzle);
  EXPECT_THAT(made.nearest_clue_count, testing::AllOf(testing::Gt(11), testing::Lt(79)));
}

}  // namespace
}  // namespace windoku::test
