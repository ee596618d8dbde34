#include <gmock/gmock.h>

#include "windoku/solver/vector/paths.hpp"
#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

using testing::HasSubstr;

TEST(Generate, GivesExactCountsThatTheYardstickFindsUnique) {
  for (const std::string clues : {"13", "16", "17", "25", "40"}) {
    const auto run = test::Shell().run("windoku generate --seed 1 --count 10 --clues " + clues + R"( >made
      yardstick check <made | grep -c ^unique; tr -d . <made | awk '{print length}' | uniq)");
    EXPECT_EQ(run.out, "10\n" + clues + '\n');
  }
}

TEST(Generate, GivesTheSameBytesOnAnyEnginePathAndThreadCount) {
  const test::Shell shell;
  for (const std::string request :
       {"--count 40", "--count 3 --clues 13", "--count 3 --clues 16 --symmetry rotate180"}) {
    const std::string command = "windoku generate --seed 4 --format json " + request;
    const std::string expected = shell.run(command + " -j 1").out;
    EXPECT_THAT(expected, HasSubstr(R"("status":"unique")"));
    for (const VectorPath& path : vector_paths()) {
      EXPECT_EQ(
          shell.run("WINDOKU_VECTOR=" + std::string(path.name) + ' ' + command + " --engine hybrid -j 3").out,
          expected);
    }
  }
}

TEST(Generate, ReportsADrawnSeedAndItsCadicalCalls) {
  const test::Shell shell;
  const auto drawn = shell.run("windoku generate -v");
  EXPECT_THAT(drawn.err, testing::ContainsRegex("[1-9][0-9]* CaDiCaL calls"));
  EXPECT_EQ(shell.run("windoku generate --" + test::split(drawn.err, '\n').front()).out, drawn.out);
}

TEST(Generate, LeavesAnUnbrokenRunAtCtrlCAndSaysHowToGoOn) {
  const test::Shell shell;
  const auto run = shell.run(R"(
    set -m
    windoku generate --seed 3 --count 99999999 -j 3 >made & job=$!
    until [ -s made ]; do sleep 0.05; done
    kill -INT $job; wait $job)");
  EXPECT_EQ(run.exit, 130);
  const std::string count = std::to_string(test::split(shell.read("made"), '\n').size());
  EXPECT_THAT(run.err, HasSubstr("--seed 3 --start " + count + ' '));
  EXPECT_EQ(shell.run("windoku generate --seed 3 --engine hybrid --count " + count).out, shell.read("made"));
}

TEST(Generate, DoesNotAdviseGoingOnOverWhatIsFinished) {
  const auto run = test::Shell().run("windoku generate --seed 3 --count 99999999 --time-limit 2 -o made");
  EXPECT_THAT(run.err, HasSubstr("and another file"));
  EXPECT_EQ(run.exit, 3);
}

TEST(Generate, SaysWhatItReachedAtTheTimeLimit) {
  const auto run = test::Shell().run("windoku generate --clues 8 --time-limit 1");
  EXPECT_EQ(run.out, "");
  EXPECT_THAT(run.err, testing::AllOf(HasSubstr("minimum is proved to be 11"),
                                      testing::ContainsRegex("best reached: 1[0-9] clues")));
  EXPECT_EQ(run.exit, 3);
}

TEST(Generate, ReadsAPatternInAnyLayoutWithAnyMark) {
  const test::Shell shell;
  const std::string rows =
      ".........\n.##...##.\n#..#.#..#\n#...#...#\n#.......#\n.#.....#.\n..#...#..\n...#.#...\n....#....\n";
  shell.write("heart", rows);
  const std::string expected = shell.run("windoku generate --seed 1 --pattern heart | tee made").out;
  EXPECT_EQ(shell.run("tr 1-9 '#' <made | fold -w 9").out, rows);
  for (const std::string redrawn :
       {"tr -d '\\n' <heart", "tr '#' X <heart", "tr '#.' '*-' <heart | tr -d '\\n'",
        "sed 's/#/♥️/g; s/$/\\r/' heart", "sed 's/./& /g; 1i # My heart' heart",
        "sed 's/./&,/g; s/,$//; s/[.]//g; s/#/x/g' heart", "cat made", "tr . x <made",
        "windoku convert --format grid made", "windoku convert --format json made",
        "tr 1-9 a-i <made | fold -w 9"}) {
    EXPECT_EQ(shell.run(redrawn + " >drawn; windoku generate --seed 1 --pattern drawn").out, expected)
        << redrawn;
    EXPECT_EQ(shell.run("windoku generate --seed 1 --pattern \"$(cat drawn)\"").out, expected) << redrawn;
  }
  const auto short_of_a_row = shell.run("head -n 8 heart | windoku generate --pattern -");
  EXPECT_THAT(short_of_a_row.err, HasSubstr("8 rows"));
  EXPECT_EQ(short_of_a_row.exit, 2);
}

TEST(Generate, MeetsWhatRateThenSays) {
  const auto run = test::Shell().run(R"(
    windoku generate --seed 1 --technique 'Naked Pair' | windoku rate | cut -f 4
    windoku generate --seed 1 --rating 4.2 --no-hidden-windows | windoku rate --no-hidden-windows | cut -f 2
    windoku generate --seed 1 --effort 500 | windoku rate --format json | grep -o '"effort":[0-9]*')");
  EXPECT_EQ(run.out, "naked pair\n4.2\n\"effort\":500\n");
}

TEST(Generate, EachJigsawCarriesItsRulesAndAGridBringsItsOwn) {
  const auto run = test::Shell().run(R"(
    windoku generate --seed 1 --count 5 --rules windoku+jigsaw --symmetry rotate180 >made
    cut -f 2 made | sort -u | grep -c '^rules=windoku+jigsaw:'
    windoku solve made | grep -c unique
    head -n 1 made | windoku solve >solved
    windoku generate --seed 1 --solution solved | windoku solve | cmp - solved && echo same)");
  EXPECT_EQ(run.out, "5\n5\nsame\n") << run.err;
}

TEST(Generate, RefusesABadRequestInOneSentence) {
  const std::vector<std::pair<std::string, std::string>> requests = {
      {"--technique sword", "swordfish"},
      {"--technique ''", "swordfish"},
      {"--rating 3.25", "such as 4.2"},
      {"--effort 5-", "such as 2000-4000"},
      {"--solution " + test::puzzle_text, "has a blank"},
      {"--from $(printf '123456789%.0s' $(seq 80))12345678.", "pencil marks"},
      {"--pattern 1234567891" + std::string(71, '.') + " --symmetry flip", "lacks flip"},
      {"--rules windoku+anti-knight+anti-king+jigsaw", "no solution"}};
  for (const auto& [flags, words] : requests) {
    const auto run = test::Shell().run("windoku generate " + flags);
    EXPECT_THAT(test::split(run.err, '\n'), testing::ElementsAre(HasSubstr(words))) << flags;
    EXPECT_EQ(run.exit, 2);
  }
}

TEST(Shards, MergeToTheSamePuzzlesAsOneRunAndResume) {
  const test::Shell shell;
  const std::string shards =
      "WINDOKU=windoku '" + test::source_path("scripts/shards").string() + "' work 5 3 4 --clues 20";
  const std::string whole = shell.run("windoku generate --seed 5 --count 12 --clues 20").out;
  ASSERT_EQ(test::split(whole, '\n').size(), 12U);
  EXPECT_EQ(shell.run(shards).out, whole);
  // Forget the last job, as if it had been killed: it alone runs again.
  EXPECT_EQ(shell.run("sed -i '/^3\t/d' work/jobs.log; rm work/shard-3.txt; " + shards).out, whole);
  EXPECT_EQ(test::split(shell.read("work/jobs.log"), '\n').size(), 4U);
  EXPECT_THAT(shell.run(shards + " --minimal").err, HasSubstr("another request"));
}

TEST(Hunt, GoesOnAfterAKillWithNothingLostOrRepeated) {
  const test::Shell shell;
  const auto run = shell.run(R"sh(
    windoku hunt --clues 13 -o finds & job=$!
    until [ -s finds ]; do sleep 0.05; done
    kill -9 $job; wait $job
    cp finds before
    goal=$(($(wc -l <before) + 20))
    printf '..4....7.' >>finds
    windoku hunt --clues 13 -o finds --count $goal || exit
    cmp -n "$(wc -c <before)" before finds || exit
    windoku convert --distinct finds | yardstick check | grep -c ^unique | grep -x $goal || exit
    wc -l <finds | grep -x $goal && tr -d . <finds | awk '{print length}' | uniq)sh");
  EXPECT_EQ(run.exit, 0) << run.err;
  EXPECT_THAT(run.out, testing::EndsWith("\n13\n"));
  EXPECT_THAT(run.err, HasSubstr("torn last line"));
}

TEST(Hunt, WalksOnFromStartingFiles) {
  const auto run = test::Shell().run(R"(windoku hunt --clues 11 --count 3 -o finds "$DATA/eleven.txt" &&
    yardstick check <finds | grep -c ^unique)");
  EXPECT_EQ(run.out, "3\n");
}

TEST(Hunt, LeavesADamagedFileAsItWas) {
  const test::Shell shell;
  const std::string ambiguous = "123456789" + std::string(72, '.');
  const std::string rest = '\n' + test::puzzle_text + "\n..4";
  for (const std::string& damaged : {test::puzzle_text.substr(1) + rest, ambiguous + rest}) {
    shell.write("finds", damaged);
    const auto run = shell.run("windoku hunt --clues 14 --count 1 -o finds");
    EXPECT_THAT(run.err, testing::StartsWith("windoku: finds:1: the puzzle"));
    EXPECT_EQ(run.exit, 2);
    EXPECT_EQ(shell.read("finds"), damaged);
  }
}

TEST(Allow, ExplainFinishesWhatGenerateMakesWithTheSameList) {
  for (const std::string list :
       {"intersection", "naked-pair,hidden-pair", "pointing,claiming,x-wing,xy-wing"}) {
    const auto run = test::Shell().run("set -eo pipefail; list=" + list + R"(
        windoku generate --seed 1 --count 3 --difficulty hard --allow $list >made
        for player in '' --no-hidden-windows; do windoku explain --allow $list $player --format json made; done >told
        jq -r '.difficulty' told | uniq -c | xargs
        jq -r '.steps[].technique | ascii_downcase | gsub(" "; "-")' told | sort -u |
          grep -vxE "${list//,/|}|naked-single" | xargs)");
    EXPECT_EQ(run.out, "6 hard\nhidden-single last-cell\n") << list << run.err;
  }
}

TEST(ForBoth, IsSuggestedWhenTheOtherPlayerFindsAnotherGrade) {
  const std::string command = "windoku generate --seed 1 --count 5 --rating 2.3";
  EXPECT_THAT(test::Shell().run(command).err,
              testing::ContainsRegex("does not know the hidden windows.* of 5 .*--for-both"));
  const auto both =
      test::Shell().run(command + " --for-both | windoku rate --no-hidden-windows | cut -f 2 | uniq");
  EXPECT_EQ(both.out, "2.3\n");
  EXPECT_EQ(both.err, "");
}

TEST(Technique, OutOfReachOnAPatternSuggestsItsRating) {
  const auto run =
      test::Shell().run("windoku generate --seed 1 --technique jellyfish --time-limit 0.05 --pattern " +
                        std::string(70, 'X') + std::string(11, '.'));
  EXPECT_EQ(run.exit, 3);
  EXPECT_THAT(run.err, testing::HasSubstr("give --rating 5.2 for --technique"));
}

}  // namespace
}  // namespace windoku
