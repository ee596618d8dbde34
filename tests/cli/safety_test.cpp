// A rewrite never loses text, a run never loses work, and no wait outlasts the cutoff.
#include <gmock/gmock.h>

#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

using testing::HasSubstr;

class Safety : public testing::Test {
 protected:
  // A command that hangs ends with 137. `until_true` waits for a run in the background to get so far.
  test::Finished run(const std::string& commands) {
    return shell.run(
        "windoku() { timeout -s KILL 60 \"$(type -P windoku)\" \"$@\"; }\n"
        "until_true() { for _ in {1..3000}; do eval \"$1\" && return; sleep 0.02; done; exit 99; }\n"
        "P=" +
        test::puzzle_text + "\n" + commands);
  }
  std::string files() {
    return run("find . -type f ! -name .command ! -name .in ! -name .out ! -name .err | sort | xargs").out;
  }

  test::Shell shell;
};

TEST_F(Safety, ARewriteSavesTheOriginalIfALineWouldGo) {
  const std::string line = test::puzzle_text + '\n';
  const std::vector<std::string> texts = {
      "Week 1\n" + line + "Week 2\n" + line, "# mine\n" + line, line + test::puzzle_text + "\tagain\n",
      "puzzle,solution\n" + test::puzzle_text + ',' + test::solution_text + '\n',
      R"({"puzzle":")" + test::puzzle_text + R"(","author":"me"})"};
  for (const std::string& text : texts) {
    shell.write("f", text);
    const auto rewrite = run("rm -f f.bak; windoku convert -q --distinct f -o f");
    EXPECT_EQ(rewrite.exit, 0) << text;
    EXPECT_THAT(rewrite.err, HasSubstr("saved as f.bak"));
    EXPECT_EQ(shell.read("f.bak"), text);
  }
  const std::string before = shell.read("f");
  EXPECT_THAT(run("windoku export -o f <f").err, HasSubstr("saved as f.bak2"));
  EXPECT_EQ(shell.read("f.bak2"), before);
}

TEST_F(Safety, ARewriteThatOnlyDropsRepeatsNeedsNoCopy) {
  EXPECT_EQ(run("printf '%s\\n' $P $P >f; windoku convert --distinct f -o f; cat f").out,
            test::puzzle_text + '\n');
  EXPECT_EQ(files(), "./f\n");
}

TEST_F(Safety, AnUnknownLinkStopsARewrite) {
  const std::string text = test::puzzle_text + "\nhttps://sudokupad.app/abc123\n";
  shell.write("f", text);
  EXPECT_EQ(run("windoku convert --distinct f -o f").exit, 2);
  EXPECT_EQ(shell.read("f"), text);
}

TEST_F(Safety, ARunRefusesToReadItsOwnOutput) {
  for (const std::string words : {"convert f", "solve $P f", "convert <f"}) {
    const auto appended = run("echo $P >f; windoku " + words + " >>f");
    EXPECT_EQ(appended.exit, 2);
    EXPECT_THAT(appended.err, HasSubstr("its own results"));
    EXPECT_EQ(shell.read("f"), test::puzzle_text + '\n');
  }
}

TEST_F(Safety, ADanglingLinkStaysALink) {
  EXPECT_EQ(
      run("mkdir d; ln -s ../real d/link; windoku convert $P -o d/link; test -L d/link && cat real").out,
      test::puzzle_text + '\n');
  EXPECT_EQ(run("ln -s loop loop; windoku convert $P -o loop").exit, 2);
}

TEST_F(Safety, AHangUpKeepsWhatIsFinished) {
  const auto hung_up =
      run("env --default-signal=HUP windoku generate --seed 1 -n 100000000 --time-limit 60 -o made & "
          "until_true 'test -s made.partial-*'; kill -HUP $!; wait $!");
  EXPECT_EQ(hung_up.exit, 130);
  EXPECT_EQ(files(), "./made\n");
  EXPECT_EQ(run("windoku solve --engine hybrid made").exit, 0);
}

TEST_F(Safety, AFileSizeLimitIsAnErrorThatLeavesNothingBehind) {
  const auto limited = run("echo old >made; ulimit -f 1; windoku generate --seed 1 -n 100 -o made");
  EXPECT_EQ(limited.exit, 2);
  EXPECT_THAT(limited.err, HasSubstr("cannot write made"));
  EXPECT_EQ(files(), "./made\n");
  EXPECT_EQ(shell.read("made"), "old\n");
}

TEST_F(Safety, AProofThatCannotBeWrittenLeavesTheOldOneWhole) {
  ASSERT_EQ(run("windoku prove $P -o d; cp -r d before").exit, 0);
  EXPECT_EQ(run("ulimit -f 10; head -n 1 $DATA/hard.txt | windoku prove -o d").exit, 2);
  EXPECT_EQ(run("diff -r d before").exit, 0);
}

TEST_F(Safety, AFolderNeverMixesTwoRuns) {
  const auto smaller =
      run("head -n 3 $DATA/hard.txt | windoku export -o d; echo mine >d/000009.cnf;"
          "windoku export $P $P -o d");
  EXPECT_THAT(smaller.err, HasSubstr("removed d/000003.cnf"));
  EXPECT_EQ(files(), "./d/000001.cnf ./d/000002.cnf ./d/000009.cnf\n");
  EXPECT_EQ(
      run("rm -r d; windoku prove $P $P -o d >/dev/null; windoku prove $P -o d >/dev/null; ls d | xargs").out,
      "solution.txt unique.cnf unique.drat\n");
}

TEST_F(Safety, TheTimeLimitEndsEveryWaitOnAFifo) {
  for (const std::string words :
       {"solve fifo", "solve $P -o fifo", "decode fifo", "decode --puzzle fifo", "prove fifo -o d",
        "explain $P --progress fifo", "hunt --clues 20 fifo -o h", "print fifo -o p.pdf"})
    EXPECT_EQ(run("rm -f fifo; mkfifo fifo; windoku " + words + " --time-limit 0.05").exit, 3) << words;
  // The reader is there, but reads nothing.
  EXPECT_EQ(run("exec 3<>fifo; windoku convert $DATA/minimal.txt -o fifo --time-limit 0.3").exit, 3);
}

TEST_F(Safety, AWorkersFaultEndsARunWhoseInputIsIdle) {
  const auto failed = run(
      "mkfifo fifo; exec 3<>fifo; echo $P >&3; WINDOKU_VECTOR=bad windoku solve --engine hybrid -j 2 fifo");
  EXPECT_EQ(failed.exit, 2);
  EXPECT_THAT(failed.err, HasSubstr("WINDOKU_VECTOR"));
}

TEST_F(Safety, NoCommandReplacesARunningHuntsFile) {
  const auto both =
      run("command windoku hunt --clues 20 -j 1 --time-limit 60 -o h & until_true 'test -s h';"
          "windoku convert --distinct h -o h; status=$?; kill $(pgrep -P $! || echo $!); wait; exit $status");
  EXPECT_EQ(both.exit, 2);
  EXPECT_THAT(both.err, HasSubstr("a hunt or sweep is writing to h"));
}

TEST_F(Safety, AHuntWhoseFileIsReplacedSavesItsFindsAndFails) {
  const auto hunt = run(
      "windoku hunt --clues 20 -j 1 -o h & until_true 'test -s h'; cp h early; echo new >g; mv g h; wait $!");
  EXPECT_EQ(hunt.exit, 2);
  EXPECT_THAT(hunt.err, HasSubstr("saved as h.bak"));
  EXPECT_THAT(shell.read("h.bak"), testing::StartsWith(shell.read("early")));
  EXPECT_EQ(shell.read("h"), "new\n");
}

TEST_F(Safety, AHuntAddsOnlyToACollection) {
  for (const std::string& text :
       {std::string("milk\neggs\n"), std::string("milk\n12345"), test::puzzle_text + "\n12345"}) {
    shell.write("h", text);
    EXPECT_EQ(run("windoku hunt --clues 20 -n 1 -o h").exit, 2) << text;
    EXPECT_EQ(shell.read("h"), text);
  }
  EXPECT_EQ(
      run("printf '# my finds\\n..3..' >h; windoku hunt --clues 20 -n 1 -o h && awk '{print length}' h").out,
      "10\n81\n");
}

TEST_F(Safety, TheTimeLimitEndsTheLoadingOfAHunt) {
  const auto hunt = run(
      "for _ in {1..40}; do cat $DATA/minimal.txt; done >h; windoku hunt --clues 11 -o h --time-limit 0.02");
  EXPECT_EQ(hunt.exit, 3);
  EXPECT_THAT(hunt.err, HasSubstr("while waiting for h"));
}

TEST_F(Safety, EveryCommandWorksInLittleAddressSpace) {
  if (test::is_sanitized()) GTEST_SKIP() << "a sanitizer reserves terabytes";
  const auto limited = run(R"(set -e; ulimit -v 300000
    for rules in windoku classic; do
      windoku generate --rules $rules --seed 1 --difficulty hard -j 1 -o p
      for engine in sat hybrid; do
        for command in solve count check rate explain 'print -o p.pdf' 'print -o p.png'; do
          windoku $command --rules $rules --engine $engine -j 1 p
        done
      done
      windoku convert --rules $rules --canonical -j 1 p
      windoku export --rules $rules p | picosat | windoku decode --rules $rules
      windoku prove --rules $rules p -o proof
      windoku hunt --rules $rules --clues 23 -n 2 -j 1 -o $rules.txt
    done
    windoku sweep -j 1 --like ...76..............5....3.........6.......8..8.........2.......4.............15..)");
  EXPECT_EQ(limited.exit, 0) << limited.err;
}

}  // namespace
}  // namespace windoku
