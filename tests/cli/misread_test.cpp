// What stands beside a puzzle, on its way through the commands.
#include <gmock/gmock.h>

#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Misread : public testing::Test {
 protected:
  [[nodiscard]] std::vector<std::string> warnings(const std::string& command,
                                                  const std::string& input = "") const {
    std::vector<std::string> lines = test::split(shell.run(command, input).err, '\n');
    std::erase_if(lines, [](const std::string& line) { return line.find("warning") == std::string::npos; });
    return lines;
  }

  test::Shell shell;
};

TEST_F(Misread, EachSampleGetsItsVerdictOrAWarning) {
  const std::vector<std::string> samples = shell.run("cat $DATA/misread/expected.tsv").lines();
  ASSERT_EQ(samples.size(), 14U);
  for (const std::string& sample : samples) {
    const std::vector<std::string> fields = test::split(sample, '\t');
    const std::string command =
        "windoku solve $DATA/misread/" + fields.at(0) + ' ' + (fields.at(1) == "-" ? "" : fields[1]);
    const test::Finished run = shell.run(command);
    const bool has_warned = run.err.find("were not read") != std::string::npos;
    if (fields.at(2) == "either" && has_warned) continue;
    const std::vector<std::string> verdict = test::split(fields.at(3), ' ');
    EXPECT_THAT(run.out, HasSubstr((verdict.size() > 1 ? verdict[1] : "") + '\t' + verdict[0])) << command;
    EXPECT_FALSE(has_warned) << command;
  }
}

TEST_F(Misread, PlacedDigitsAreThePlayersEntries) {
  const std::string explain = "cd $DATA/misread; windoku explain --rules classic --format json --hint 3 ";
  const std::string with_progress =
      explain +
      ".2..7..8.618.....3..76...54.52.1......6...74.7.....5...7...9..8.91.6.4.5..5...... --progress ";
  for (const std::string& command : {explain, with_progress}) {
    EXPECT_EQ(shell.run(command + "placed-digit-wrong.txt | jq -c .mistakes").out, "[\"r2c8\"]\n");
    const std::string cell =
        shell.run(command + "placed-digits-hint.txt | jq -r '.steps[-1].placements[0].cell'").out;
    EXPECT_THAT(cell, testing::MatchesRegex("r.c.\n"));
    EXPECT_THAT(cell, testing::Not(testing::AnyOf("r1c1\n", "r1c3\n", "r2c8\n", "r3c1\n", "r3c2\n")));
  }
}

TEST_F(Misread, FreeTextThatNamesOtherRulesIsWarnedOfOnce) {
  const std::string line = test::puzzle_text + "\tan anti-king sudoku\n";
  for (const std::string command : {"solve", "convert", "print -o book.pdf 2>&1 | grep -v equivalent >&2"})
    EXPECT_THAT(warnings("windoku " + command, line + line), ElementsAre(HasSubstr("speaks of anti-king")))
        << command;
  EXPECT_THAT(warnings("windoku solve --rules anti-king", line), ElementsAre());
}

TEST_F(Misread, EachCommandThatLeavesRulesOutSaysSoOnce) {
  EXPECT_THAT(warnings("windoku generate --rules x --seed 1 -n 2 >x"), ElementsAre(HasSubstr("--rules x")));
  for (const std::string command :
       {"solve x", "rate x", "convert x --format sdm", "hunt --clues 24 -n 1 -o found"})
    EXPECT_THAT(warnings("windoku " + command + " --rules x"), ElementsAre(HasSubstr("--rules x")))
        << command;
  EXPECT_THAT(warnings("windoku solve x --rules x --format csv"), ElementsAre());
  EXPECT_THAT(warnings("windoku convert x --format sudokupad"),
              ElementsAre(HasSubstr("the link is to a puzzle with")));
  EXPECT_THAT(warnings("windoku convert x --rules x --format sudokupad | windoku rate --format json"),
              ElementsAre());
  EXPECT_THAT(shell.run("head -1 x | windoku prove --rules x -o proof && cat proof/solution.txt").out,
              testing::EndsWith("\trules=x\n"));
}

TEST_F(Misread, AShortLinkIsNoFileName) {
  for (const std::string link : {"https://sudokupad.app/abc", "sudokupad.app/abc"})
    EXPECT_THAT(shell.run("windoku solve " + link).err, HasSubstr("the link holds no puzzle"));
  EXPECT_THAT(shell.run("mkdir my.puzzles; windoku solve my.puzzles/abc").err, HasSubstr("No such file"));
}

TEST(Quiet, KeepsTheDoubtsAboutRulesAndNoOtherWarning) {
  const test::Shell shell;
  EXPECT_THAT(shell.run("windoku convert -q $DATA/misread/rule-only-in-words.json").err,
              testing::HasSubstr("its rules in words were not read"));
  EXPECT_THAT(shell.run("windoku convert -q", test::puzzle_text + " anti-knight\n").err,
              testing::HasSubstr("speaks of anti-knight"));
  EXPECT_EQ(shell.run("windoku generate -q --rules x --format line").err, "");
}

}  // namespace
}  // namespace windoku
