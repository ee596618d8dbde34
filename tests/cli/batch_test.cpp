// What all batch commands share: usage errors, order, pipes, output files and interrupts.
#include <gmock/gmock.h>

#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

using test::puzzle_text;
using test::solution_text;
using testing::HasSubstr;

const std::string solved_line = solution_text + "\tunique\n";

TEST(Usage, EachFaultGetsOneSentenceAndExitTwo) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"frobnicate", "no command 'frobnicate'"},
      {"solve --colour", "no flag --colour"},
      {"solve --rules", "--rules needs a value"},
      {"solve --rules jigsore", "not 'jigsore'"},
      {"solve --time-limit 5m", "not '5m'"},
      {"solve -j 0", "--threads takes a whole number"},
      {"solve no,such.txt", "cannot read no,such.txt"},
      {"solve .", "it is a folder"},
      {"count --limit -3", "not '-3'"},
      {"count --engine elimination", "not 'elimination'"},
      {"generate 20", "flags only"},
      {"generate --clues 20-", "not '20-'"},
      {"generate --clues 10", "10 clues exists (the minimum is proved to be 11)"},
      {"hunt --clues 10 -o ten", "the minimum is proved to be 11"},
      {"generate --clues 7", "the minimum for windoku is proved to be 11"},
      {"generate --clues 9-11 --symmetry rotate90", "with rotate90 symmetry and 9 clues exists"},
      {"hunt --clues 8 --rules windoku-x -o eight", "the minimum is proved to be 9"},
      {"generate --clues 11 --rules x", "is known (the record is 12); give --time-limit"},
      {"generate --clues 16 --rules classic", "proved to be 17"},
      {"generate --seed 1 -o missing/out.txt", "cannot write missing/out.txt"},
      {"hunt --clues 12", "needs -o FILE"},
  };
  const test::Shell shell;
  for (const auto& [words, cause] : faults) {
    const auto run = shell.run("windoku " + words);
    EXPECT_EQ(run.exit, 2) << words;
    EXPECT_EQ(run.out, "") << words;
    EXPECT_THAT(test::split(run.err, '\n'), testing::ElementsAre(HasSubstr(cause)));
  }
}

TEST(Batch, TakesAPuzzleThatStartsWithADash) {
  std::string dashed = puzzle_text;
  std::ranges::replace(dashed, '.', '-');
  EXPECT_EQ(test::Shell().run("windoku solve " + dashed).out, solved_line);
}

TEST(Batch, KeepsTheOrderOnManyThreads) {
  const auto run = test::Shell().run(R"(
    windoku solve --engine hybrid -j 5 "$DATA/minimal.txt" | awk '{print $2, $1}' >ours
    yardstick check <"$DATA/minimal.txt" | cmp - ours)");
  EXPECT_EQ(run.exit, 0) << run.out;
}

// No job spans two files, so the parts are too short for the lanes.
TEST(Batch, SaysOfManyPuzzlesAtOnceWhatItSaysOfEachAlone) {
  const auto run = test::Shell().run(R"(
    marks=$(printf '123456789%.0s' {1..80})1........
    head -n 700 "$DATA/minimal.txt" | awk -v marks="$marks" '
      NR % 3 == 0 { sub(/[1-9]/, ".") }
      NR % 7 == 0 { sub(/\./, "5") }
      NR % 97 == 0 { $0 = $0 " rules=classic" }
      NR % 101 == 0 { $0 = substr($0, 2) }
      NR % 103 == 0 { $0 = marks }
      { print }' >mixed.txt
    split -l 100 mixed.txt part-
    for format in line json; do
      windoku solve -q --engine hybrid -j 1 --format $format mixed.txt >together
      windoku solve -q --engine hybrid -j 1 --format $format part-* | cmp - together || exit 1
    done
    grep -o '"status":"[a-z]*"' together | sort -u)");
  EXPECT_EQ(run.exit, 0) << run.out;
  EXPECT_EQ(run.lines().size(), 4U) << run.out;
}

TEST(Batch, AnswersBeforeTheNextLineArrives) {
  const std::string dialogue = "\nfor turn in 1 2 3; do echo " + puzzle_text + R"( >&"${COPROC[1]}"
    read -r -t 60 answer <&"${COPROC[0]}" && echo "$answer"; done)";
  const std::string answers = solved_line + solved_line + solved_line;
  for (const std::string solver :
       {"coproc windoku solve -j 1", "coproc windoku solve -j 3", "coproc windoku solve --engine hybrid"}) {
    EXPECT_EQ(test::Shell().run(solver + dialogue).out, answers);
  }
}

TEST(Batch, ShowsProgressOnATerminalButNotOverTyping) {
  const test::Shell shell;
  if (shell.run("script -qc true /dev/null").exit != 0) GTEST_SKIP() << "this system has no pseudo-terminals";
  const std::string waits = "windoku solve --time-limit 2";
  const auto on_terminal = [&](const std::string& command) {
    return shell.run("rm -f idle; mkfifo idle; script -qc '" + command + "' /dev/null <>idle").out;
  };
  EXPECT_THAT(on_terminal("sleep 3 | " + waits), HasSubstr("0 done in"));
  EXPECT_THAT(on_terminal(waits), testing::AllOf(HasSubstr("Ctrl-D"), testing::Not(HasSubstr("done in"))));
}

TEST(Batch, EndsQuietlyAtAClosedPipe) {
  const auto run = test::Shell().run("yes " + puzzle_text +
                                     " 2>/dev/null | windoku solve | head -1; exit ${PIPESTATUS[1]}");
  EXPECT_EQ(run.out, solved_line);
  EXPECT_EQ(run.err, "");
  EXPECT_EQ(run.exit, 0);
}

TEST(Batch, ReportsAFullDisk) {
  const auto run = test::Shell().run("windoku solve " + puzzle_text + " >/dev/full");
  EXPECT_THAT(run.err, HasSubstr("No space left"));
  EXPECT_EQ(run.exit, 2);
}

TEST(Batch, KeepsWhatIsFinishedWhenTimeRunsOutOnAnIdlePipe) {
  const test::Shell shell;
  const auto run = shell.run("mkfifo in; exec 3<>in; echo " + puzzle_text +
                             " >&3; windoku convert --time-limit 0.3 -o out <in");
  EXPECT_EQ(run.exit, 3);
  EXPECT_EQ(shell.read("out"), puzzle_text + '\n');
}

TEST(OutputFile, IsReplacedThroughALinkAndKeepsItsMode) {
  const test::Shell shell;
  const auto run = shell.run("echo old >real; chmod 640 real; ln -s real link; windoku solve -o link " +
                             puzzle_text + "; stat -c %a real; readlink link; ls -A | grep -c windoku-");
  EXPECT_EQ(run.out, "640\nreal\n0\n");
  EXPECT_EQ(shell.read("real"), solved_line);
}

TEST(OutputFile, IsLeftAloneWhenNothingWasFinished) {
  const test::Shell shell;
  shell.write("out", "precious");
  EXPECT_EQ(shell.run("windoku solve -o out", "no puzzle here\n").exit, 2);
  EXPECT_EQ(shell.run("windoku generate --clues 9 --time-limit 0.1 -o out").exit, 3);
  EXPECT_EQ(shell.read("out"), "precious");
}

TEST(OutputFile, DrawsAWarningIfItsNamePromisesAnotherFormat) {
  const test::Shell shell;
  EXPECT_THAT(shell.run("windoku generate --seed 1 -o made.JSON").err, HasSubstr("gets the line format"));
  EXPECT_THAT(shell.run("windoku generate --seed 1 -o made.pdf").err, HasSubstr("windoku print"));
  EXPECT_EQ(shell.run("windoku generate --seed 1 -o made.json --format json").err, "");
}

TEST(OutputFile, NeverLosesPartOfItsOwnInput) {
  const test::Shell shell;
  const std::string with_a_typo = puzzle_text + '\n' + puzzle_text.substr(1) + '\n';
  shell.write("mine", with_a_typo);
  EXPECT_EQ(shell.run("windoku solve mine -o mine").exit, 2);
  EXPECT_EQ(shell.read("mine"), with_a_typo);
}

}  // namespace
}  // namespace windoku
