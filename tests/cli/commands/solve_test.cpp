#include <gmock/gmock.h>

#include <set>

#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

using test::puzzle_text;
using test::solution_text;
using testing::HasSubstr;

using test::empty_text;

TEST(Solve, PutsTheSolutionFirstOnlyWhenItIsUnique) {
  const std::string clash = "77" + std::string(79, '.');
  const auto run = test::Shell().run("windoku solve", puzzle_text + '\n' + empty_text + '\n' + clash + '\n');
  EXPECT_EQ(run.out, solution_text + "\tunique\n" + empty_text + "\tmultiple\n" + clash + "\tnone\n");
  EXPECT_EQ(run.exit, 1);
}

TEST(Solve, ListsDifferentSolutionsUpToTheLimit) {
  const auto run = test::Shell().run("windoku solve --all --limit 25 " + empty_text);
  const std::vector<std::string> lines = run.lines();
  EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), 25U);
  EXPECT_THAT(run.err, HasSubstr("at least 25 solutions"));
}

TEST(Solve, EliminationSaysUnknownWhenItStalls) {
  const auto run =
      test::Shell().run("head -1 \"$DATA/hard.txt\" | windoku solve --engine elimination --format json");
  EXPECT_THAT(run.out, HasSubstr(R"("status":"unknown","candidates":[)"));
  EXPECT_EQ(run.exit, 3);
}

TEST(Count, MarksACountThatReachedTheLimit) {
  const auto run = test::Shell().run("windoku count --limit 7 " + puzzle_text + ' ' + empty_text);
  EXPECT_EQ(run.out, puzzle_text + "\t1\tunique\n" + empty_text + "\tat least 7\tmultiple\n");
  EXPECT_EQ(run.exit, 0);
}

TEST(Count, SaysAtLeastWhenTimeRunsOut) {
  const auto run = test::Shell().run("windoku count --limit 99999999999 --time-limit 0.05 " + empty_text);
  EXPECT_THAT(run.out, HasSubstr("\tat least "));
  EXPECT_EQ(run.exit, 3);
}

TEST(Solve, StatsSayWhatSettledEachPuzzle) {
  const test::Shell shell;
  const std::string puzzles =
      test::samples("hard.txt", 3).back().puzzle.to_string() + "\n." + test::solution_text.substr(1) + '\n';
  const auto stats = [&](const std::string& engine) {
    return shell
        .run("windoku solve --stats --format json --engine " + engine +
                 " | jq -c '[.settled_by, .sat_calls, .learnt_clauses > 0, .milliseconds > 0]'",
             puzzles)
        .out;
  };
  EXPECT_EQ(stats("sat"), "[\"CaDiCaL\",2,true,true]\n[\"singles\",0,false,true]\n");
  EXPECT_EQ(stats("hybrid"), "[\"vector search\",0,false,true]\n[\"vector search\",0,false,true]\n");
  EXPECT_EQ(
      shell
          .run("windoku solve --stats | tee lines | windoku count | wc -l; grep -c '^# Settled by' lines",
               puzzles)
          .out,
      "2\n2\n");
  EXPECT_EQ(shell
                .run("head -n 30 " + test::source_path("tests/data/minimal.txt").string() +
                     " | windoku solve --stats | grep -oP 'by \\K.*: \\d+' | LC_ALL=C sort -u")
                .out,
            "CaDiCaL: 2\nlocked candidates: 0\npairs: 0\nsingles: 0\n");
}

}  // namespace
}  // namespace windoku
