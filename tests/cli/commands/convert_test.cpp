#include <gmock/gmock.h>

#include <algorithm>

#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

using test::puzzle_text;
using testing::HasSubstr;

TEST(Convert, APuzzleAndItsNoteSurviveAChainOfCommandsAndFormats) {
  const std::string line = puzzle_text + "\t2.9\tHidden Pair\n";
  const auto run = test::Shell().run(
      "windoku count | windoku check | windoku rate | windoku solve --format grid | windoku check --format "
      "csv | "
      "windoku solve --format json | windoku convert --format sdk | windoku convert --format sudokupad | "
      "windoku convert",
      line);
  EXPECT_EQ(run.out, line);
  EXPECT_EQ(run.err, "");
}

TEST(Convert, NoCommandsColumnsEndUpInTheNote) {
  for (const std::string command : {"solve", "count", "check", "rate", "explain", "convert"}) {
    const auto run =
        test::Shell().run("windoku " + command + " --format csv | windoku convert", puzzle_text + " mine\n");
    EXPECT_EQ(run.out, puzzle_text + "\tmine\n") << command;
  }
  const test::Shell shell;
  const std::string generate = "windoku generate --seed 1 --difficulty easy";
  EXPECT_EQ(shell.run(generate + " --format csv | windoku convert").out, shell.run(generate).out);
}

TEST(Convert, ReportsABadRecordAndGoesOn) {
  const test::Shell shell;
  shell.write("in.txt", "# two\n" + puzzle_text.substr(1) + " short\n" + puzzle_text + '\n');
  const auto run = shell.run("windoku convert in.txt");
  EXPECT_EQ(run.out, "?\tinvalid\tshort\n" + puzzle_text + '\n');
  EXPECT_EQ(run.err, "in.txt:2: the puzzle has 80 cells, not 81\n");
  EXPECT_EQ(run.exit, 2);
}

TEST(Convert, StopsReadingWhatIsNotText) {
  const auto run = test::Shell().run("windoku convert /dev/zero");
  EXPECT_THAT(run.err, HasSubstr("save it as UTF-8"));
  EXPECT_EQ(run.exit, 2);
}

TEST(Convert, MayReplaceItsOwnInput) {
  const test::Shell shell;
  shell.write("in.txt", puzzle_text + '\n');
  EXPECT_EQ(shell.run("windoku convert --format sdm in.txt -o in.txt").exit, 0);
  std::string zeros = puzzle_text;
  std::ranges::replace(zeros, '.', '0');
  EXPECT_EQ(shell.read("in.txt"), zeros + '\n');
}

TEST(Convert, TellsEquivalentPuzzlesByTheirCanonicalForm) {
  const std::string turned(puzzle_text.rbegin(), puzzle_text.rend());
  const std::string other = test::samples("minimal.txt", 1).front().puzzle.to_string();
  const std::string input = turned + "\tfirst\n" + other + '\n' + puzzle_text + '\n';
  EXPECT_EQ(test::Shell().run("windoku convert --distinct", input).out, turned + "\tfirst\n" + other + '\n');
  const std::vector<std::string> forms = test::Shell().run("windoku convert --canonical", input).lines();
  EXPECT_EQ(forms.at(0), forms.at(2) + "\tfirst");
  EXPECT_NE(forms.at(1), forms.at(2));
}

}  // namespace
}  // namespace windoku
