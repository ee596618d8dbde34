// A second volume: `convert --exclude`, and what `print` adds for it.
#include <gmock/gmock.h>

#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Series : public testing::Test {
 protected:
  Series() {
    shell.write("old", test::puzzle_text + '\n');
    shell.write("new", fresh + '\n');
    shell.write("easier", test::solution_text.substr(0, 9) + test::puzzle_text.substr(9) + '\n');
  }

  const test::Shell shell;
  const std::string fresh = test::samples("minimal.txt", 1).front().puzzle.to_string();
};

TEST_F(Series, DropsDisguisedRepeatsAndSharedSolutionsAndSaysWhich) {
  const auto run = shell.run("(rev old; cat new; rev easier | tr 1-9 2-91) | windoku convert --exclude old");
  EXPECT_EQ(run.out, fresh + '\n');
  EXPECT_EQ(run.err,
            "stdin:1: dropped, since it is equivalent to old:1\n"
            "stdin:3: dropped, since it has essentially the same solution as old:1\n");
}

TEST_F(Series, ExcludesEveryFileThatIsNamedInAnyFormatAndOfAnySize) {
  const auto run = shell.run(
      "windoku convert --format sudokupad old >link; (yes '# filler' | head -120000; cat new) >long;"
      "windoku convert --exclude link --exclude long easier new");
  EXPECT_EQ(run.out, "");
  EXPECT_THAT(run.err, AllOf(HasSubstr("link:1\n"), HasSubstr("long:120001\n")));
  EXPECT_EQ(run.exit, 0);
}

TEST_F(Series, ComparesPuzzlesWithFiguresOrMarksByTheirSolutions) {
  const auto run = shell.run(
      "(sed 's/$/ rules=windoku+killer:r1c1r1c2=12/' old; cat $DATA/with-rules/27-strikes.txt) >mixed;"
      "(rev easier; cat new; windoku solve $DATA/with-rules/27-strikes.txt | cut -f1) | windoku convert "
      "--exclude mixed");
  EXPECT_EQ(run.out, fresh + '\n');
  EXPECT_THAT(run.err, AllOf(HasSubstr("solution as mixed:1\n"), HasSubstr("solution as mixed:2\n")));
}

TEST_F(Series, WarnsOfAnExcludedPuzzleWhoseRulesWereLost) {
  const auto run = shell.run("windoku generate --rules x --seed 1 -q >x; windoku convert --exclude x new");
  EXPECT_THAT(run.err, ContainsRegex("^x:1: warning: .* only its clues are compared; .* give --rules\n$"));
  EXPECT_EQ(run.out, fresh + '\n');
  const auto again =
      shell.run("windoku generate --rules x --seed 1 --format json | windoku convert --exclude x");
  EXPECT_THAT(again.err, HasSubstr("it has the same clues as x:1"));
  EXPECT_EQ(again.out, "");
}

TEST_F(Series, WritesNothingUnlessAllOfTheExcludedFileIsRead) {
  shell.write("broken", test::puzzle_text + '\n' + fresh.substr(1) + '\n');
  shell.write("empty", "");
  for (const auto& [file, reason] : {std::pair{"broken", "broken:2: the puzzle has 80 cells"},
                                     {"empty", "empty:1: no puzzle"},
                                     {"missing", "cannot read missing"}}) {
    const auto run = shell.run(std::string("windoku convert new --exclude ") + file);
    EXPECT_EQ(run.out, "");
    EXPECT_THAT(run.err, HasSubstr(reason));
    EXPECT_EQ(run.exit, 2);
  }
}

TEST_F(Series, KeepsACopyOfAnExcludedFileThatItReplaces) {
  EXPECT_EQ(shell.run("windoku convert --distinct --exclude old new -o old").exit, 0);
  EXPECT_EQ(shell.read("old.bak"), test::puzzle_text + '\n');
}

TEST_F(Series, NumbersEveryPartOfABookFromTheFirstNumber) {
  const auto run = shell.run(
      "windoku print --title Rain --subtitle 'Volume <2>' --author 'Zoë' --first-number 121 --contents "
      "--answers --previous-answer --language nl -o b.pdf old new && pdftotext -raw b.pdf -");
  EXPECT_THAT(
      test::split(run.out, '\f'),
      ElementsAre(HasSubstr("Rain\nVolume <2>\nZoë\n"), "", AllOf(HasSubstr("(121)"), HasSubstr("(122)")), "",
                  HasSubstr("Puzzel 121"), "", AllOf(HasSubstr("Puzzel 122"), HasSubstr(" 121")), "",
                  AllOf(HasSubstr(" 121"), HasSubstr(" 122"))));
  EXPECT_THAT(shell.run("pdfinfo b.pdf").out,
              AllOf(ContainsRegex("Title: +Rain: Volume <2>\n"), ContainsRegex("Author: +Zoë\n")));
  EXPECT_THAT(shell.run("windoku print --first-number 121 -o b.pdf old easier").err,
              HasSubstr("puzzle 122 has essentially the same solution as puzzle 121"));
}

TEST_F(Series, PicturesCountOnBesideThoseOfTheLastVolume) {
  const auto run = shell.run("touch p-98.svg; windoku print --first-number 99 -o p.svg old new && ls p-*");
  EXPECT_THAT(run.lines(), ElementsAre("p-099.svg", "p-100.svg", "p-98.svg"));
  EXPECT_THAT(run.err, Not(HasSubstr("warning")));
}

TEST_F(Series, RefusesAnAuthorWithNoTitleToStandUnder) {
  const auto run = shell.run("windoku print --author Me -o b.pdf old");
  EXPECT_THAT(run.err, HasSubstr("need --title"));
  EXPECT_EQ(run.exit, 2);
}

}  // namespace
}  // namespace windoku
