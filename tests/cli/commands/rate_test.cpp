#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "windoku/puzzle/puzzle.hpp"
#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

using test::puzzle_text;
using test::solution_text;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

using test::empty_text;
const std::string clashing_text = "77" + std::string(79, '.');

std::string output_of(const std::string& command) {
  const auto run = test::Shell().run(command);
  EXPECT_EQ(run.exit, 0) << run.err;
  return run.out;
}

std::string with_entry(int index, char digit) {
  std::string cells = puzzle_text;
  cells[index] = digit;
  return cells;
}

TEST(Rate, RatesOnlyPuzzlesWithOneSolution) {
  const auto run = test::Shell().run(
      "windoku rate", puzzle_text + '\n' + solution_text + '\n' + empty_text + '\n' + clashing_text + '\n');
  EXPECT_THAT(run.lines(),
              testing::ElementsAre(puzzle_text + "\t7.1\texpert\tchain\tunique",
                                   solution_text + "\t0.0\teasy\t-\tunique",
                                   empty_text + "\t-\t-\t-\tmultiple", clashing_text + "\t-\t-\t-\tnone"));
  EXPECT_EQ(run.exit, 1);
}

TEST(Rate, SaysWhetherTheHiddenWindowsAreNeeded) {
  EXPECT_THAT(
      output_of("windoku rate --format json " + puzzle_text),
      HasSubstr(R"("rating":7.1,"difficulty":"expert","technique":"chain","needs_hidden_windows":true)"));
  EXPECT_THAT(output_of("windoku rate --no-hidden-windows " + puzzle_text), HasSubstr("\textreme\t"));
  EXPECT_THAT(output_of("windoku rate --format json ..." + solution_text.substr(3)),
              HasSubstr(R"("needs_hidden_windows":false)"));
}

TEST(Rate, GivesEffortAndTechniquesAfterTheReleasedColumns) {
  const std::string two_blanks = '.' + solution_text.substr(1, 79) + '.';
  EXPECT_THAT(output_of("windoku rate --format json " + two_blanks),
              HasSubstr(R"("effort":1,"techniques":{"last cell":2})"));
  EXPECT_EQ(output_of("windoku rate --format csv " + two_blanks + " | tr -d '\\r'"),
            "puzzle,rating,difficulty,technique,needs_hidden_windows,status,note,rules,effort,techniques\n" +
                two_blanks + ",1.0,easy,last cell,false,unique,,windoku,1,last cell 2\n");
  EXPECT_THAT(output_of("windoku rate --format json " + solution_text),
              HasSubstr(R"("effort":0,"techniques":{})"));
}

TEST(Rate, SortsByDifficultyThenEffortAndKeepsEveryRecord) {
  const test::Shell shell;
  ASSERT_EQ(shell.run("(echo " + empty_text + "; head -20 $DATA/minimal.txt | sed 's/$/ mine/') >in").exit,
            0);
  const auto sorted = shell.run("windoku rate --sort in");
  EXPECT_EQ(sorted.exit, 1);
  EXPECT_THAT(sorted.lines(), testing::UnorderedElementsAreArray(shell.run("windoku rate in").lines()));
  EXPECT_THAT(sorted.lines().back(), testing::EndsWith("multiple"));

  const std::vector<std::string> grades = {"easy", "medium", "hard", "expert", "extreme"};
  std::vector<std::pair<std::ptrdiff_t, int>> ranks;
  for (const std::string& row :
       shell.run("windoku rate --format csv | tail -n +2 | head -20", sorted.out).lines()) {
    const std::vector<std::string> fields = test::split(row, ',');
    ranks.emplace_back(std::ranges::find(grades, fields.at(2)) - grades.begin(), std::stoi(fields.at(8)));
  }
  EXPECT_EQ(ranks.size(), 20);
  EXPECT_TRUE(std::ranges::is_sorted(ranks)) << testing::PrintToString(ranks);
}

TEST(Rate, SaysUnknownAtTheTimeLimit) {
  for (const std::string command : {"rate", "explain"}) {
    const auto run =
        test::Shell().run(fmt::format("windoku {} --time-limit 0.000001 {}", command, puzzle_text));
    EXPECT_THAT(run.out, testing::StartsWith(puzzle_text + "\t-\t-\t-\tunknown\n"));
    EXPECT_EQ(run.exit, 3);
  }
}

TEST(Rate, AgreesWithTheDifficultyThatWasGenerated) {
  EXPECT_EQ(
      output_of("windoku generate --difficulty hard --seed 1 --count 5 | windoku rate | cut -f3 | uniq"),
      "hard\n");
}

TEST(Generate, SaysWhatToRelaxWhenADifficultyIsOutOfReach) {
  const auto run =
      test::Shell().run("windoku generate --difficulty expert --clues 79 --symmetry mirror --time-limit 0.2");
  EXPECT_EQ(run.out, "");
  EXPECT_THAT(run.err,
              ContainsRegex("out of reach, .*--clues.*, or drop --symmetry, or choose another --difficulty"));
  EXPECT_EQ(run.exit, 3);
}

TEST(Explain, GivesThePathInSentences) {
  const std::string text = output_of("windoku explain " + puzzle_text);
  EXPECT_THAT(text,
              HasSubstr("  1. Hidden single (1.2): In box 5, 8 has only one place left. So r5c5 is 8.\n"));
  EXPECT_THAT(text,
              HasSubstr("because rows 2, 3 and 4 hold it three times, windows 1 and 2 take two of those"));
  EXPECT_THAT(text, ContainsRegex("Suppose r.c. is not .\\.\n +Then r.c. is "));
  EXPECT_THAT(output_of("windoku explain --no-hidden-windows " + puzzle_text),
              Not(HasSubstr("idden window")));
}

TEST(Explain, GivesTheStepsAsData) {
  const std::string json = output_of("windoku explain --format json " + puzzle_text);
  EXPECT_THAT(json,
              HasSubstr(R"("steps":[{"technique":"hidden single","rating":1.2,)"
                        R"("placements":[{"cell":"r5c5","digit":8}],"eliminations":[],"houses":["box 5"])"));
  EXPECT_THAT(json, HasSubstr(R"("holds":false,"because":[])"));
}

TEST(Explain, HintsGiveAwayOneThingAtATime) {
  const auto hint = [](const std::string& flags) {
    const std::string text = output_of("windoku explain --hint " + flags + ' ' + puzzle_text);
    return text.substr(text.find(puzzle_text) + puzzle_text.size());
  };
  for (const std::string format : {" --format line", " --format json"}) {
    EXPECT_THAT(hint("1" + format), AllOf(HasSubstr("Look at box 5."), Not(ContainsRegex("single|8|r5c5"))));
    EXPECT_THAT(hint("2" + format), AllOf(HasSubstr("Hidden single"), Not(ContainsRegex("8|r5c5"))));
    EXPECT_THAT(hint("3" + format), AllOf(HasSubstr("So r5c5 is 8."), Not(HasSubstr("r2c5"))));
  }
  EXPECT_EQ(test::Shell().run("windoku explain --hint 4 " + puzzle_text).exit, 2);
}

TEST(Explain, StartsFromThePlayersEntries) {
  const std::string only_the_entry = std::string(40, '.') + '8' + std::string(40, '.');
  for (const std::string& progress : {with_entry(40, '8'), only_the_entry}) {
    EXPECT_THAT(output_of(fmt::format("windoku explain --hint 3 --progress {} {}", progress, puzzle_text)),
                AllOf(HasSubstr("Your entries are right."), HasSubstr("So r2c5 is 9.")));
  }
  EXPECT_THAT(output_of("windoku explain --hint 1 --progress " + solution_text + ' ' + puzzle_text),
              HasSubstr("nothing is left to do"));
}

TEST(Explain, PointsOutWrongEntriesAndNothingMore) {
  EXPECT_EQ(output_of("windoku explain --progress " + with_entry(0, '5') + ' ' + puzzle_text),
            puzzle_text + "\t-\t-\t-\tunique\nThe 5 in r1c1 is wrong.\nRub it out and ask again.\n");
  EXPECT_THAT(output_of("windoku explain --format json --progress " + with_entry(0, '5') + ' ' + puzzle_text),
              AllOf(HasSubstr(R"("mistakes":["r1c1"],"steps":[])"), Not(HasSubstr(solution_text))));
  EXPECT_THAT(output_of("windoku explain --progress " + with_entry(6, '1') + ' ' + puzzle_text),
              HasSubstr("the puzzle gives 9 there"));
}

// The first cell is a 4.
std::string with_marks(DigitSet struck_from_first_cell) {
  return Puzzle(Grid(puzzle_text), {{Cell(0)}, struck_from_first_cell}).to_string();
}

TEST(Explain, FindsMarksThatLackTheTrueDigit) {
  const std::string command =
      fmt::format("windoku explain --hint 3 --progress {} {}", with_marks({Digit(4), Digit(5)}), puzzle_text);
  EXPECT_EQ(output_of(command), puzzle_text +
                                    "\t-\t-\t-\tunique\nYour marks in r1c1 lack the right digit.\n"
                                    "Write those marks afresh and ask again.\n");
  EXPECT_THAT(output_of(command + " --format json"), HasSubstr(R"("mistakes":["r1c1"],"steps":[])"));
}

TEST(Explain, StartsFromThePlayersMarks) {
  // The clues rule a 9 out of that cell, so these marks leave it one digit.
  const std::string marks = with_marks(~DigitSet{Digit(4), Digit(9)});
  const std::string text = output_of(fmt::format("windoku explain --progress {} {}", marks, puzzle_text));
  EXPECT_THAT(text, AllOf(HasSubstr("Your entries and marks are right."),
                          HasSubstr("Every digit but 4 is ruled out of r1c1.")));
}

TEST(Explain, TheSecondHintNamesTheDigitOfAStrike) {
  const std::string grid =
      ".9.....1.6849.132.17532.96....2.75...4.5.62.152981.67..3...985..5...21...........";
  EXPECT_THAT(output_of("windoku explain --hint 1 " + grid), Not(HasSubstr("about the digit")));
  EXPECT_THAT(output_of("windoku explain --hint 2 " + grid),
              AllOf(HasSubstr("between them. It is about the digits 1, 6 and 7.\n"),
                    testing::EndsWith("left in the house.\n")));
}

TEST(Explain, DrawsThePlayersBoardWithTheStepMarked) {
  const auto board = [](const std::string& flags, char entry) {
    return output_of(fmt::format("windoku explain --format grid {} --progress {} {} | grep -E '│|c1'", flags,
                                 with_entry(40, entry), puzzle_text));
  };
  EXPECT_THAT(board("--hint 3", '8'),
              AllOf(ContainsRegex("c1 .* c9"), ContainsRegex("r5[^\n]* 8 "), ContainsRegex("r2[^\n]*»\\.«"),
                    Not(ContainsRegex("r[^2][^\n]*»"))));
  EXPECT_THAT(board("--hint 1", '8'), ContainsRegex("r9[^\n]*»\\[6\\]«"));
  EXPECT_THAT(board("", '7'), HasSubstr("»7«"));
}

TEST(Explain, WrapsItsTextOnATerminal) {
  const test::Shell shell;
  if (shell.run("script -qc true /dev/null").exit != 0) GTEST_SKIP() << "this system has no pseudo-terminals";
  const auto run = shell.run("script -qc 'stty cols 50; windoku explain --format line " + puzzle_text +
                             "' /dev/null | tr -d '\\r' | tail -n +2");
  EXPECT_THAT(run.out, HasSubstr("  1. Hidden single (1.2): In box 5, 8 has only one\n     place left."));
  EXPECT_THAT(run.lines(), testing::Each(testing::SizeIs(testing::Le(50))));
}

TEST(Explain, WarnsOfProgressInWhichNothingWasRead) {
  const test::Shell shell;
  const std::string command = "windoku explain --hint 1 " + puzzle_text + " --progress ";
  EXPECT_THAT(shell.run("windoku solve --format grid " + puzzle_text + " >solved; " + command + "solved").err,
              HasSubstr("no digit or mark beyond the clues"));
  EXPECT_EQ(shell.run(command + with_entry(40, '8')).err, "");
}

TEST(Explain, RefusesProgressThatIsNotOneGrid) {
  const test::Shell shell;
  shell.write("two.txt", puzzle_text + '\n' + puzzle_text + '\n');
  for (const std::string& progress : {puzzle_text.substr(1), std::string("two.txt")}) {
    const auto run = shell.run(fmt::format("windoku explain --progress {} {}", progress, puzzle_text));
    EXPECT_THAT(run.err, HasSubstr("--progress"));
    EXPECT_EQ(run.exit, 2);
  }
}

TEST(Explain, SaysWhyABrokenPuzzleHasNoPath) {
  const auto run = test::Shell().run("windoku explain " + empty_text + ' ' + clashing_text);
  EXPECT_THAT(run.out, AllOf(HasSubstr("multiple solutions"), HasSubstr("no solution")));
  EXPECT_EQ(run.exit, 1);
}

TEST(Allow, RateAndExplainSayWhereTheyGetStuck) {
  const test::Shell shell;
  shell.write("puzzles", test::puzzle_text + '\n' + test::solution_text + '\n');
  const auto rated = shell.run("windoku rate --allow singles puzzles");
  EXPECT_THAT(rated.lines(), testing::ElementsAre(
                                 testing::ContainsRegex("\t-\t-\tstuck at [0-9]+ blanks, before .*\tunique"),
                                 testing::EndsWith("\teasy\t-\tunique")));
  EXPECT_EQ(rated.exit, 3);
  // The position is a puzzle of its own, whose first step is the one named.
  EXPECT_EQ(shell
                .run(R"(windoku explain --allow singles --format json puzzles | head -1 >told
      jq -r .stuck.position told | windoku explain --format json |
        jq --slurpfile told told '.steps[0].technique == $told[0].stuck.technique and .solution == $told[0].solution'
      jq -r .stuck.position told | windoku explain --allow singles --hint 1 --format json | jq -c '[.steps, (.stuck | keys)]')")
                .out,
            "true\n[[],[\"blanks\",\"rating\",\"technique\"]]\n");
  EXPECT_EQ(shell.run("windoku rate --allow pairs puzzles").exit, 2);
}

TEST(Allow, AddsUpWhenGivenTwice) {
  const test::Shell shell;
  const std::string command = "windoku generate --seed 1 --technique naked-pair --allow naked-pair";
  const auto twice = shell.run(command + " --allow intersection");
  EXPECT_EQ(twice.exit, 0) << twice.err;
  EXPECT_EQ(twice.out, shell.run(command + ",intersection").out);
}

}  // namespace
}  // namespace windoku
