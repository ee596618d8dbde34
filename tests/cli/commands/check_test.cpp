#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

using test::puzzle_text;
using testing::HasSubstr;

// The puzzle after each of the record's `repairs`, by "r4c7 5".
std::map<std::string, std::string> repaired(const Grid& puzzle, const std::string& json) {
  const std::size_t start = json.find(R"("repairs":[)");
  const std::string list = json.substr(start, json.find(']', start) - start);
  std::map<std::string, std::string> puzzles;
  for (const Cell cell : kCells) {
    for (const Digit digit : kDigits) {
      if (list.find(fmt::format(R"({{"cell":"{}","digit":{}}})", cell.name(), digit.value())) ==
          std::string::npos)
        continue;
      Grid changed = puzzle;
      changed.place(cell, digit);
      puzzles[cell.name() + ' ' + digit.symbol()] = changed.to_string();
    }
  }
  return puzzles;
}

TEST(Check, ReportsCluesSymmetryAndMinimality) {
  const auto run = test::Shell().run("windoku check", puzzle_text + "\tmine\n4" + puzzle_text.substr(1));
  EXPECT_EQ(run.lines().at(0), puzzle_text + "\tunique\t15 clues\tnone\tminimal\tmine");
  EXPECT_THAT(run.lines().at(1),
              HasSubstr("\t16 clues\tnone\tnot minimal, as it stays unique without any one of r1c1=4"));
  EXPECT_EQ(run.exit, 0);
  EXPECT_THAT(
      test::Shell().run("windoku check --format json " + test::solution_text).out,
      HasSubstr(R"("clues":81,"symmetry":"dihedral","count":1,"count_is_exact":true,"minimal":false)"));
}

TEST(Check, RepairsEveryTypoAndOffersOnlyWhatTheYardstickCallsUnique) {
  const test::Shell shell;
  const auto run = shell.run("windoku check --format json \"$DATA/typos.txt\"");
  EXPECT_EQ(run.exit, 1);
  const std::vector<test::Sample> typos = test::samples("typos.txt");
  const std::vector<std::string> lines = run.lines();
  ASSERT_EQ(lines.size(), typos.size());
  std::string offered;
  for (std::size_t index = 0; index < typos.size(); ++index) {
    const auto puzzles = repaired(typos[index].puzzle, lines[index]);
    EXPECT_TRUE(puzzles.contains(typos[index].fields.at(0) + ' ' + typos[index].fields.at(1)))
        << lines[index];
    for (const auto& [repair, puzzle] : puzzles) offered += puzzle + '\n';
  }
  EXPECT_EQ(shell.run("yardstick check | cut -d' ' -f1 | sort -u", offered).out, "unique\n");
}

TEST(Check, ExplainsAHiddenWindow) {
  const std::string clash = "3" + std::string(39, '.') + "3" + std::string(40, '.');
  EXPECT_THAT(test::Shell().run("windoku check " + clash).out,
              testing::AllOf(HasSubstr("hidden window 1 holds two 3s, at r1c1 and r5c5"),
                             HasSubstr("rows 1, 5, 9 cross columns 1, 5, 9")));
}

TEST(Check, CountsSolutionsAndSuggestsOtherRules) {
  const auto run = test::Shell().run("windoku check --rules classic --limit 20 " + puzzle_text);
  EXPECT_THAT(run.out, testing::AllOf(HasSubstr("at least 20 solutions"), HasSubstr("probably a Windoku"),
                                      HasSubstr("to make it unique, add r")));
  EXPECT_EQ(run.exit, 1);
}

TEST(Solve, SaysWhatIsWrongWithTheFirstFewBrokenPuzzlesAndUnderEveryGrid) {
  const test::Shell shell;
  const auto run = shell.run("cp \"$DATA/typos.txt\" . && windoku solve -j1 typos.txt");
  const std::vector<std::string> remarks = test::split(run.err, '\n');
  ASSERT_EQ(remarks.size(), 11U);
  EXPECT_THAT(remarks.front(), testing::AllOf(testing::StartsWith("typos.txt:1: no solution"),
                                              HasSubstr("change r9c1 from 1 to 7")));
  EXPECT_THAT(remarks.back(), HasSubstr("'windoku check'"));
  EXPECT_EQ(shell.run("head -12 typos.txt | windoku solve --format grid | grep -c 'to make it unique'").out,
            "12\n");
}

}  // namespace
}  // namespace windoku
