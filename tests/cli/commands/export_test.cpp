// export, decode and prove, with the real solvers in between.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

using test::puzzle_text;
using test::solution_text;
using testing::HasSubstr;

const std::string clash_text = "77" + std::string(79, '.');
using test::empty_text;

struct OtherSolver {
  std::string name;
  std::string flags;    // for export
  std::string command;  // from the file `model` to the file `answer`
};

void PrintTo(const OtherSolver& solver, std::ostream* out) { *out << solver.name; }

class ThroughSolver : public testing::TestWithParam<OtherSolver> {
 protected:
  void SetUp() override {
    const std::string program = test::split(GetParam().command, ' ').front();
    if (shell_.run("command -v " + program).exit != 0) GTEST_SKIP() << program << " is not installed";
  }

  [[nodiscard]] test::Finished round_trip(const std::string& puzzle, const std::string& rules,
                                          const std::string& flags = "") const {
    return shell_.run(
        fmt::format("rm -f answer; windoku export {0} --rules {1} {2} {3} >model.{4} && {{ {5}; }} >log;"
                    "windoku decode answer --puzzle {0} --rules {1}",
                    puzzle, rules, flags, GetParam().flags, GetParam().flags.ends_with("lp") ? "lp" : "cnf",
                    GetParam().command));
  }

  [[nodiscard]] const test::Shell& shell() const { return shell_; }

 private:
  test::Shell shell_;
};

TEST_P(ThroughSolver, GivesTheOneSolutionUnderEveryRules) {
  for (const test::Sample& sample : test::samples("each_rules.txt")) {
    const auto run = round_trip(sample.puzzle.to_string(), sample.fields[1]);
    EXPECT_EQ(run.out, sample.fields[0] + '\n') << run.err;
    EXPECT_EQ(run.exit, 0);
  }
}

TEST_P(ThroughSolver, BlockingLeavesNothingOfAUniquePuzzleAndSomethingOfAnAmbiguousOne) {
  const auto unique = round_trip(puzzle_text, "windoku", "--block-solution --hidden-windows");
  EXPECT_EQ(unique.out, "");
  EXPECT_THAT(unique.err, HasSubstr("unsatisfiable"));
  EXPECT_EQ(unique.exit, 1);

  // Without its 1s and 2s, a solution can have them either way round.
  const std::string ambiguous = shell().run("tr 12 ..", solution_text).out;
  EXPECT_EQ(round_trip(ambiguous, "windoku", "--block-solution").exit, 0);
}

INSTANTIATE_TEST_SUITE_P(
    Export, ThroughSolver,
    testing::Values(OtherSolver{"cadical", "", "cadical model.cnf >answer"},
                    OtherSolver{"cadical_minimal", "--encoding minimal", "cadical model.cnf >answer"},
                    OtherSolver{"minisat", "", "minisat model.cnf answer"},
                    OtherSolver{"picosat", "", "picosat model.cnf >answer"},
                    OtherSolver{"cbc", "--format lp", "cbc model.lp solve solution answer"},
                    OtherSolver{"cbc_with_log", "--format lp", "cbc model.lp solve solution stdout >answer"},
                    OtherSolver{"glpsol", "--format lp", "glpsol --lp model.lp -o answer"},
                    OtherSolver{"glpsol_raw", "--format lp", "glpsol --lp model.lp -w answer"}));

TEST(Export, WritesTheRulesAlone) {
  const test::Shell shell;
  EXPECT_THAT(shell.run("windoku export --rules-only").out, HasSubstr("\np cnf 729 11142\n"));
  EXPECT_THAT(shell.run("windoku export --rules-only --hidden-windows").out,
              HasSubstr("\np cnf 729 11997\n"));
  EXPECT_THAT(shell.run("windoku export --rules-only -o rules.lp; cat rules.lp").out,
              HasSubstr("Subject To"));
}

TEST(Export, NumbersABatchByItsRecordsAndBlocksNothingUnsolvable) {
  const auto run = test::Shell().run("windoku export --block-solution -o models; echo $?; ls models",
                                     fmt::format("{}\n?\n{}\n{}\n", puzzle_text, clash_text, empty_text));
  EXPECT_EQ(run.out, "2\n000001.cnf\n000004.cnf\n");
  EXPECT_THAT(run.err, HasSubstr("stdin:3: the puzzle has no solution to block"));
}

TEST(Export, TheSequentialEncodingHasTheSameModels) {
  const auto run = test::Shell().run("P=" + test::puzzle_text + R"(
    windoku export --encoding sequential --rules-only | grep '^p '
    windoku export --encoding sequential $P | picosat | windoku decode --puzzle $P
    windoku export --encoding sequential --block-solution $P | picosat)");
  EXPECT_EQ(run.out, "p cnf 3609 8640\n" + test::solution_text + "\ns UNSATISFIABLE\n");
}

TEST(Export, RefusesWhatMakesNoSense) {
  const test::Shell shell;
  shell.write("one", puzzle_text);
  for (const auto& [command, words] : std::vector<std::pair<std::string, std::string>>{
           {"export one one", "need -o FOLDER"},
           {"export one one -o one", "cannot make the folder one"},
           {"export --rules-only one", "takes no puzzle"},
           {"export --rules-only --block-solution", "needs a puzzle"},
           {"export one --format lp --encoding minimal", "goes with --format cnf"},
           {"prove one", "needs -o FOLDER"},
           {"decode one", "no solver's verdict"},
           {"decode /dev/zero", "over 16 MiB"},
           {"decode --puzzle \"$DATA/hard.txt\"", "takes one puzzle"}}) {
    const auto run = shell.run("windoku " + command);
    EXPECT_THAT(run.err, HasSubstr(words));
    EXPECT_EQ(run.out, "");
    EXPECT_EQ(run.exit, 2) << command;
  }
}

TEST(Decode, LeavesItsOutputAloneForAnUnknownAnswer) {
  const test::Shell shell;
  shell.write("kept", "earlier");
  EXPECT_EQ(shell.run("windoku decode -o kept", "c UNKNOWN\n").exit, 3);
  EXPECT_EQ(shell.read("kept"), "earlier");
}

TEST(Prove, LeavesOnlyTheFilesOfTheLatestVerdict) {
  const test::Shell shell;
  const auto prove = [&](const std::string& puzzle) {
    return shell.run("windoku prove -o 'my proof' " + puzzle + " >advice; echo $? $(ls 'my proof')").out;
  };
  EXPECT_EQ(prove(puzzle_text), "0 solution.txt unique.cnf unique.drat\n");
  EXPECT_EQ(shell.read("my proof/solution.txt"), solution_text + '\n');
  EXPECT_THAT(shell.read("advice"), HasSubstr("drat-trim 'my proof/unique.cnf' 'my proof/unique.drat'\n"));
  EXPECT_EQ(prove(empty_text), "1 second-solution.txt solution.txt\n");
  EXPECT_EQ(prove(clash_text), "1 unsolvable.cnf unsolvable.drat\n");
}

TEST(Export, RefusesANameThatPromisesAnotherFormat) {
  const test::Shell shell;
  for (const std::string name : {"m.mps", "m.OPB", "m.cnf.gz"}) {
    const auto run = shell.run(fmt::format("windoku export {} -o {}; echo $? $(ls)", puzzle_text, name));
    EXPECT_EQ(run.out, "2\n");
    EXPECT_THAT(run.err, HasSubstr("end the name in .cnf for DIMACS, or in .lp"));
  }
  EXPECT_EQ(shell.run("windoku export -o M.LP " + puzzle_text + " && tail -n 1 M.LP").out, "End\n");
}

TEST(Prove, GivesEachPuzzleOfABatchAFolder) {
  const auto run = test::Shell().run("windoku prove -o proofs >advice; ls proofs/*/*.drat",
                                     puzzle_text + '\n' + clash_text + '\n');
  EXPECT_EQ(run.out, "proofs/000001/unique.drat\nproofs/000002/unsolvable.drat\n");
}

TEST(Prove, WritesNothingWhenTimeRunsOut) {
  EXPECT_EQ(
      test::Shell().run("windoku prove -o proof --time-limit 1e-9 " + puzzle_text + "; echo $? $(ls)").out,
      "3\n");
}

}  // namespace
}  // namespace windoku
