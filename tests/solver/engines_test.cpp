#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>
#include <set>

#include "windoku/generator/generator.hpp"
#include "windoku/solver/hybrid_search.hpp"
#include "windoku/tests/support/arbitrary.hpp"
#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

// CaDiCaL alone; each vector path; and budgets so small that most puzzles are handed over.
std::vector<std::unique_ptr<Search>> all_searches(const Rules& rules) {
  std::vector<std::unique_ptr<Search>> searches;
  searches.push_back(make_search(rules, Engine::sat));
  for (const VectorPath& path : vector_paths())
    searches.push_back(std::make_unique<HybridSearch>(rules, std::make_shared<VectorSearch>(rules, path)));
  for (const int budget : {0, 2})
    searches.push_back(std::make_unique<HybridSearch>(rules, vector_search_for(rules), budget));
  return searches;
}

// A minimal puzzle as it is, short of a clue, or with a clue changed or added.
Grid seeded_puzzle(Generator& generator, std::uint64_t number) {
  Random random(7, number);
  Grid puzzle = *generator.generate(7, number).puzzle;
  const Cell clue = random.pick(puzzle.filled_cells());
  if (number % 4 == 1) puzzle.clear(clue);
  if (number % 4 == 2) puzzle.place(clue, random.pick(kDigits));
  if (number % 4 == 3) puzzle.place(random.pick(kCells), random.pick(kDigits));
  return puzzle;
}

std::string as_the_yardstick_says(const Verdict& verdict) {
  const std::string status(name_of(verdict.status));
  return verdict.status == Status::unique ? status + ' ' + verdict.solution->to_string() : status;
}

bool solves(const Rules& rules, const Grid& solution, const Grid& puzzle) {
  return rules.is_solution(solution) && solution.restricted_to(puzzle.filled_cells()) == puzzle;
}

// WINDOKU_AGREEMENT_PUZZLES=100000 gives the full run.
TEST(Engines, AgreeWithTheYardstick) {
  const char* const wanted = std::getenv("WINDOKU_AGREEMENT_PUZZLES");
  const std::size_t each = (wanted != nullptr ? std::stoul(wanted) : 400) / kVariants.size();
  for (const Variant variant : kVariants) {
    const Rules rules(variant);
    Generator generator(rules, {}, Engine::hybrid);
    std::vector<Grid> puzzles;
    std::string text;
    while (puzzles.size() < each)
      text += puzzles.emplace_back(seeded_puzzle(generator, puzzles.size())).to_string() + '\n';
    const auto expected =
        test::Shell().run(fmt::format("yardstick check {}", name_of(variant)), text).lines();
    ASSERT_EQ(expected.size(), each);

    for (const auto& search : all_searches(rules)) {
      std::set<Status> seen;
      for (std::size_t index = 0; index < each; ++index) {
        const Verdict verdict = search->solve(puzzles[index], {});
        ASSERT_EQ(as_the_yardstick_says(verdict), expected[index]) << puzzles[index].to_string();
        seen.insert(verdict.status);
        if (verdict.status != Status::multiple) continue;
        ASSERT_NE(verdict.solution, verdict.second_solution);
        ASSERT_TRUE(solves(rules, *verdict.solution, puzzles[index]));
        ASSERT_TRUE(solves(rules, *verdict.second_solution, puzzles[index]));
      }
      EXPECT_EQ(seen.size(), 3U);
    }
  }
}

TEST(Engines, GiveTheSameVerdictsInEachEncodingWithNoElimination) {
  const Grid solution(test::solution_text);
  const CellSet house = Rules().houses().back().cells;
  Puzzle marked = solution.restricted_to(~house);
  marked.struck.insert({house.first(), *solution[house.first()]});
  for (const Encoding encoding : kEncodings) {
    SatSearch search(Rules(), SatMethod{.encoding = encoding, .eliminates = false});
    EXPECT_EQ(search.solve(solution, {}).status, Status::unique);
    EXPECT_EQ(search.solve(marked.clues, {}).solution, solution);
    EXPECT_EQ(search.solve(marked, {}).status, Status::none);
    EXPECT_EQ(search.solve(Grid("77" + std::string(79, '.')), {}).status, Status::none);
    EXPECT_EQ(search.solve(solution.restricted_to(house), {}).status, Status::multiple);
    EXPECT_EQ(search.statistics().sat_calls, 7U);
  }
}

TEST(Engines, GiveTheRecordedVerdictsOnSparseGrids) {
  for (const auto& search : all_searches(Rules())) {
    for (const test::Sample& sample : test::samples("sparse.txt", 100)) {
      ASSERT_EQ(name_of(search->solve(sample.puzzle, {}).status), sample.fields.front());
    }
  }
}

TEST(Engines, ListAndCountTheSameSolutionsAcrossAHandOver) {
  const auto searches = all_searches(Rules());
  for (test::Sample sample : test::samples("minimal.txt", 12)) {
    sample.puzzle.clear(sample.puzzle.filled_cells().first());
    std::optional<std::multiset<Grid>> expected;
    for (const auto& search : searches) {
      std::multiset<Grid> listed;
      const Count count =
          search->enumerate(sample.puzzle, 100, [&](const Grid& grid) { listed.insert(grid); }, {});
      EXPECT_EQ(std::set(listed.begin(), listed.end()).size(), count.solutions);
      EXPECT_EQ(listed.size(), count.solutions);
      EXPECT_EQ(search->enumerate(sample.puzzle, 100, nullptr, {}).solutions, count.solutions);
      EXPECT_EQ(count.is_exact, count.solutions < 100);
      if (!expected) expected = listed;
      EXPECT_TRUE(count.is_exact ? listed == expected : listed.size() == expected->size());
    }
  }
  EXPECT_GT(searches.back()->statistics().sat_calls, 0U);
  EXPECT_EQ(searches[1]->statistics().sat_calls, 0U);
}

TEST(Engines, FindAnotherSolutionOnlyWhereTheMarksAndTheCellsAllowOne) {
  const Grid solution(test::solution_text);
  Grid loose(test::puzzle_text);
  loose.clear(loose.filled_cells().first());
  CellSet open;
  ASSERT_TRUE(Solver(Rules(), Engine::hybrid)
                  .enumerate(loose, 100'000, [&](const Grid& found) { open |= found.differences(solution); })
                  .is_exact);
  Puzzle marked = loose;
  for (const Cell cell : open) marked.struck.insert({cell}, ~DigitSet{*solution[cell]});
  for (const auto& search : all_searches(Rules())) {
    for (const Cell cell : kCells)
      EXPECT_EQ(search->has_other_solution(loose, solution, {cell}, {}),
                open.contains(cell) ? Answer::yes : Answer::no);
    EXPECT_EQ(search->has_other_solution(loose, solution, ~open, {}), Answer::no);
    EXPECT_EQ(search->has_other_solution(marked, solution, CellSet::all(), {}), Answer::no);
  }
}

TEST(Engines, DrawASolutionThatOwesNothingToEarlierQuestions) {
  const Grid clues = Grid(test::solution_text).restricted_to(Rules().houses().front().cells);
  for (const auto& search : all_searches(Rules())) {
    const auto drawn_by = [&](std::uint64_t seed) {
      Random random(seed);
      Grid solution;
      EXPECT_EQ(search->draw_solution(clues, random, 10'000, {}, solution), Answer::yes);
      EXPECT_TRUE(solves(Rules(), solution, clues));
      return solution;
    };
    const Grid first = drawn_by(1);
    EXPECT_NE(drawn_by(2), first);
    EXPECT_EQ(drawn_by(1), first);
  }
}

TEST(Engines, CallAnAmbiguousPuzzleMultipleAfterAnInterruptedSolve) {
  SatSearch search{Rules()};
  const Grid solution(test::solution_text);
  const CellSet first_row = Rules().houses().front().cells;
  std::stop_source stop;
  stop.request_stop();
  ASSERT_EQ(search.has_other_solution(Grid(), solution, first_row, {.stop = stop.get_token()}),
            Answer::unknown);
  // A blocking clause left over from that solve would rule out every solution of this one.
  EXPECT_EQ(search.solve(solution.restricted_to(first_row), {}).status, Status::multiple);
}

TEST(Engines, SayUnknownWhenCutOffAfterTheFirstSolution) {
  std::stop_source stop;
  const auto interrupt = [&](const Grid&) { stop.request_stop(); };
  const Count count = Solver().enumerate(test::samples("hard.txt", 2).back().puzzle, 2, interrupt,
                                         {.stop = stop.get_token()});
  EXPECT_EQ(count.solutions, 1U);
  EXPECT_EQ(count.status(), Status::unknown);
  for (const Engine engine : kEngines) {
    EXPECT_EQ(Solver(Rules(), engine).solve(Grid(test::puzzle_text), {.stop = stop.get_token()}).status,
              Status::unknown);
  }
}

TEST(Property, TheVerdictSurvivesEverySymmetryOfTheRules) {
  for (const Variant variant : kVariants) {
    const Rules rules(variant);
    const Canonicalizer canonical(rules);
    Generator generator(rules, {}, Engine::hybrid);
    Solver sat(rules);
    Solver hybrid(rules, Engine::hybrid);
    std::size_t next = 0;  // the cases take the permutations in turn, and so cover them all
    EXPECT_TRUE(rc::check([&](std::uint64_t number) {
      Random random(number);
      const Grid puzzle = seeded_puzzle(generator, number);
      const Status status = hybrid.solve(puzzle).status;
      const auto permutations = canonical.permutations();
      for (std::size_t taken = 0; taken <= permutations.size() / 100; ++taken) {
        const Grid image = test::disguised(puzzle, permutations[next++ % permutations.size()], random);
        RC_ASSERT((taken == 0 && number % 4 == 0 ? sat : hybrid).solve(image).status == status);
      }
    }));
  }
}

TEST(Property, TheOrderOfABatchChangesNoVerdict) {
  Generator generator(Rules(), {}, Engine::hybrid);
  std::vector<std::pair<Grid, std::string>> batch;
  for (int number = 0; number < 8; ++number) {
    const Grid puzzle = seeded_puzzle(generator, number);
    batch.emplace_back(puzzle, as_the_yardstick_says(Solver().solve(puzzle)));
  }
  for (const Engine engine : kEngines) {
    Solver solver(Rules(), engine);
    EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
      Random(seed).shuffle(batch);
      for (const auto& [puzzle, alone] : batch)
        RC_ASSERT(as_the_yardstick_says(solver.solve(puzzle)) == alone);
    }));
  }
}

}  // namespace
}  // namespace windoku
