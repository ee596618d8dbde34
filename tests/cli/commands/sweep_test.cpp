#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "windoku/puzzle/clue_records.hpp"
#include "windoku/puzzle/rules_builder.hpp"
#include "windoku/solver/solver.hpp"
#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(SweepLike, FindsAsManyAsBruteForceDidOnAnyThreadCount) {
  const test::Sample sample = test::samples("sweep.tsv").front();
  const test::Shell shell;
  const std::string command = "windoku sweep --like " + sample.puzzle.to_string();
  const auto run = shell.run(
      command + " -j 1 -o finds && windoku convert --distinct finds | yardstick check | grep -c ^unique");
  EXPECT_EQ(run.out, sample.fields.front() + '\n');
  EXPECT_EQ(std::to_string(test::split(shell.read("finds"), '\n').size()), sample.fields.front());
  EXPECT_EQ(shell.run(command + " -j 3").out, shell.read("finds"));
  EXPECT_EQ(shell.run(command + " --time-limit 0.001").exit, 3);
}

// Job 2560 is a short one.
TEST(SweepClues, GoesOnAfterAKillAndRepeatsNoFinishedJob) {
  const test::Shell shell;
  const std::string command = "windoku sweep --clues 10 --shard 2561/5000 -o ten";
  const std::string ledger = "ten/ledger-2561-of-5000.tsv";
  const auto first = shell.run(command);
  EXPECT_EQ(first.exit, 0);
  EXPECT_THAT(first.out, HasSubstr("No verdict: 3431 of 3432 jobs are missing (0, 1, "));
  EXPECT_THAT(first.out, HasSubstr(" 15174001920 "));  // one base with 64 images, times 77 choose 6

  const auto second = shell.run("truncate -s -5 " + ledger + "; " + command);
  EXPECT_THAT(second.err, HasSubstr("dropping a torn last line"));
  const std::string lines = shell.read(ledger);
  EXPECT_EQ(test::split(lines, '\n').size(), 2);
  EXPECT_EQ(shell.run(command).err, "");
  EXPECT_EQ(shell.read(ledger), lines);
}

TEST(SweepClues, LeavesAnotherSweepsFolderAsItWas) {
  const test::Shell shell;
  const std::string listing =
      shell.run("windoku sweep --clues 10 --shard 2561/5000 -o ten -q >/dev/null; wc ten/*").out;
  for (const std::string shard : {"", " --shard 1/2"}) {
    const auto refused = shell.run("windoku sweep --clues 9 -o ten" + shard);
    EXPECT_THAT(refused.err, HasSubstr("check --clues, --rules and --symmetry"));
    EXPECT_EQ(refused.exit, 2);
    EXPECT_EQ(shell.run("wc ten/*").out, listing);
  }
}

TEST(SweepClues, GivesAVerdictOnlyForAWholeLedger) {
  const test::Shell shell;
  const auto half =
      shell.run(R"(mkdir all; sed '/\t0\t8x1/s/x1\t/&1/' "$DATA/ledger-of-eight.tsv" >all/ledger.tsv
    windoku sweep --clues 8 --status -o all)");
  EXPECT_EQ(half.exit, 3);
  EXPECT_THAT(half.err, testing::ContainsRegex("all/ledger.tsv:[23]: the line is damaged"));
  EXPECT_THAT(half.out, HasSubstr("No verdict: 1 of 2 jobs are missing (0)."));

  const auto whole =
      shell.run(R"(cat "$DATA/ledger-of-eight.tsv" >>all/ledger.tsv; windoku sweep --clues 8 -o all)");
  EXPECT_EQ(whole.exit, 0);
  EXPECT_THAT(whole.out, HasSubstr("Verdict: no Windoku with 8 clues or fewer"));

  const auto other = shell.run("windoku sweep --clues 10 -o all");
  EXPECT_EQ(other.exit, 2);
  EXPECT_THAT(other.err, HasSubstr("is of the sweep 8-"));
}

TEST(SweepClues, WritesNoLineForAJobThatWasCutOff) {
  const test::Shell shell;
  const auto run = shell.run("windoku sweep --clues 10 --shard 1/100000 --time-limit 0.3 -o ten");
  EXPECT_EQ(run.exit, 3);
  EXPECT_THAT(run.out, HasSubstr("0.00% covered"));
  EXPECT_THAT(shell.read("ten/ledger-1-of-100000.tsv"), Not(HasSubstr("\n10-")));
}

TEST(SweepClues, SaysHowLongASampleSuggestsAndKeepsScopesApart) {
  const test::Shell shell;
  const std::string command = "windoku sweep --clues 8 -j 1 --shard 1/40 -o out ";
  const auto run = shell.run(command + "--rules windoku+disjoint --symmetry mirror");
  EXPECT_THAT(run.err, testing::ContainsRegex("a sample suggests [0-9]+ s of CPU time for these 10 jobs"));
  EXPECT_THAT(run.out, HasSubstr("of CPU time for the rest.\nNo verdict: 386 of 396 jobs"));
  for (const char* other :
       {"--rules windoku+disjoint --symmetry flip", "--symmetry mirror", "--rules windoku+disjoint"})
    EXPECT_THAT(shell.run(command + other).err, HasSubstr("is of the sweep 8-")) << other;
}

TEST(SweepClues, WritesEachFindWithItsRules) {
  const auto run = test::Shell().run(R"(
    windoku sweep -q -j 1 --clues 12 --symmetry dihedral --rules windoku-x -o out >report &
    until [[ -s out/finds.txt ]] || ! kill -0 $!; do sleep 0.05; done
    kill $!; wait; head -n 1 out/finds.txt | windoku solve)");
  EXPECT_THAT(run.out, testing::EndsWith("\tunique\trules=windoku-x\n"));
}

// The words in each row of the table of minima.
std::vector<std::array<std::string, 6>> published_minima() {
  const auto table =
      test::Shell().run(R"(grep -E '^\|.*`[.1-9]{81}`' | sed 's#/ledger.tsv##' | tr -s '[]()|`' ' ')",
                        test::Shell().read(test::source_path("docs/sweep.md")));
  std::vector<std::array<std::string, 6>> rows;
  for (const std::string& line : table.lines()) {
    std::istringstream words(line);
    for (std::string& word : rows.emplace_back()) words >> word;
  }
  return rows;
}

TEST(PublishedMinima, HaveAnExampleAndAWholeLedgerAndAreKnownToGenerate) {
  const auto rows = published_minima();
  ASSERT_FALSE(rows.empty());
  const test::Shell shell;
  std::set<std::string> folders;
  for (const auto& [rules, symmetry_name, minimum, example, swept, folder] : rows) {
    SCOPED_TRACE(example);
    const Symmetry symmetry =
        *std::ranges::find(kSymmetries, symmetry_name, [](Symmetry each) { return name_of(each); });
    const Grid puzzle(example);
    EXPECT_EQ(puzzle.clue_count(), std::stoi(minimum));
    EXPECT_TRUE(has_symmetry(puzzle.filled_cells(), symmetry));
    EXPECT_EQ(Solver(parse_rules(rules)).solve(puzzle).status, Status::unique);
    const ClueRecord record = clue_record(parse_rules(rules), symmetry).value();
    EXPECT_TRUE(record.is_proved_least && record.fewest_known == puzzle.clue_count());

    // A row that rests on another's ledger comes after it.
    if (minimum == "8" || !folders.insert(folder).second) continue;
    const auto run =
        shell.run(fmt::format("windoku sweep --status --rules {} --symmetry {} --clues {} -o '{}'", rules,
                              symmetry_name, swept, test::source_path("docs/" + folder).string()));
    EXPECT_EQ(run.err, "");
    EXPECT_THAT(run.out, HasSubstr(swept == minimum ? "Verdict: these " : "Verdict: no "));
    EXPECT_EQ(run.exit, 0);
  }
}

TEST(SweepRefusals, GiveTheirReasonAndWriteNothing) {
  const std::vector<std::pair<std::string, std::string>> refusals = {
      {"", "either --clues N or --like"},
      {"--clues 10", "needs -o FOLDER"},
      {"--clues 7 -o out", "two unused digits"},
      {"--clues 12 -o out", "more than 11 clues"},
      {"--clues 14 --symmetry mirror -o out", "up to 13 clues"},
      {"--clues 11 --symmetry rotate90 -o out", "no pattern with rotate90 symmetry has 11 cells"},
      {"--clues 10 --shard 0/2 -o out", "I from 1 to N"},
      {"--clues 10 --shard 2 -o out", "I from 1 to N"},
      {"--clues 10 --status -o out", "cannot read the folder"},
      {"--shard 1/2 --like " + test::puzzle_text, "goes with --clues"},
      {"--symmetry mirror --like " + test::puzzle_text, "goes with --clues"},
      {"--rules odd:r1c1 --like " + test::puzzle_text, "cages, lines and dots"},
      {"--like 1234567" + std::string(74, '.'), "two unused digits"},
      {"--like 112345678" + std::string(72, '.'), "1 twice in row 1"},
  };
  const test::Shell shell;
  for (const auto& [flags, reason] : refusals) {
    const auto run = shell.run("windoku sweep " + flags);
    EXPECT_EQ(run.exit, 2) << flags;
    EXPECT_THAT(run.err, HasSubstr(reason));
  }
  EXPECT_EQ(shell.run("ls").out, "");
}

}  // namespace
}  // namespace windoku
