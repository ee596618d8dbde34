// Rules and pencil marks on their way through the commands.
#include <gmock/gmock.h>

#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class CarriedRules : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(shell.run("windoku generate --rules windoku+anti-king --seed 1 >king").exit, 0);
  }

  test::Shell shell;
};

TEST_F(CarriedRules, APipeNeedsTheFlagOnce) {
  for (const std::string format : {"line", "grid", "csv", "json", "sudokupad", "fpuzzles"}) {
    const auto run = shell.run("windoku convert king --format " + format +
                               " | windoku check | windoku rate | windoku convert");
    EXPECT_EQ(run.out, shell.read("king")) << format;
    EXPECT_EQ(run.exit, 0) << format;
  }
  const auto round_trip = shell.run(R"(set -eo pipefail
    windoku export king | { picosat || true; } | windoku decode --puzzle king | windoku solve
    windoku export king -o king.lp; cbc king.lp solve solution answer >/dev/null; windoku decode --puzzle king answer
    windoku prove king -o proof)");
  EXPECT_EQ(round_trip.exit, 0) << round_trip.err;
}

TEST_F(CarriedRules, TheFlagBeatsTheRecordWithOneWarning) {
  const auto run = shell.run("cat king king | windoku count --rules classic --limit 2");
  EXPECT_THAT(run.lines(), ElementsAre(HasSubstr("multiple"), HasSubstr("multiple")));
  EXPECT_THAT(test::split(run.err, '\n'),
              ElementsAre(HasSubstr("replaces the record's own rules, windoku+anti-king")));
  EXPECT_EQ(shell.run("windoku solve --rules anti-king+windoku king").err, "");
}

TEST_F(CarriedRules, NoFormatDropsThemInSilence) {
  const auto refused = shell.run("windoku convert --format sdm king");
  EXPECT_EQ(refused.exit, 2);
  EXPECT_THAT(refused.err, HasSubstr("cannot hold the rules"));
  const auto warned = shell.run("windoku generate --rules x --seed 1 --format json | windoku convert");
  EXPECT_THAT(warned.err, HasSubstr("does not hold the rules x"));
}

TEST_F(CarriedRules, AHuntKeepsToItsOwn) {
  EXPECT_THAT(shell.run("windoku hunt --clues 20 -n 1 -o king").err,
              HasSubstr("has the rules windoku+anti-king"));
  const std::string hunt = "windoku hunt --rules windoku+anti-king --clues 14 --seed 1 -o h -n ";
  EXPECT_EQ(
      shell.run(hunt + "2 && truncate -s -5 h && " + hunt + "3 && windoku solve h | grep -c unique").out,
      "3\n");
}

TEST(UnsolvableRules, GetOneSentence) {
  const test::Shell shell;
  for (const std::string words :
       {"solve --rules windoku+anti-knight+anti-king", "generate --rules windoku+anti-knight+anti-king"})
    EXPECT_THAT(test::split(shell.run("windoku " + words).err, '\n'), ElementsAre(HasSubstr("no solution")));
  EXPECT_THAT(shell.run("windoku check", test::empty_text + "\trules=windoku+anti-knight+anti-king").out,
              HasSubstr("the rules have no solution"));
}

TEST(Marks, BindOrAreRefused) {
  // All is open, but r1c1 lacks the 4 that the clues demand.
  std::string marks = "123.56789";
  for (const char cell : test::puzzle_text.substr(1)) {
    for (const char digit : std::string_view("123456789"))
      marks += cell == '.' || cell == digit ? digit : '.';
  }
  const test::Shell shell;
  for (const std::string words : {"solve", "solve --engine hybrid", "rate", "explain", "prove -o d",
                                  "export | picosat | windoku decode"})
    EXPECT_EQ(shell.run("windoku " + words, marks).exit, 1) << words;
  EXPECT_EQ(shell.run("windoku count", marks).out, marks + "\t0\tnone\n");
  for (const std::string words :
       {"check", "convert --distinct", "convert --format sdk", "print -o p.pdf", "hunt --clues 20 -o h -"}) {
    const auto run = shell.run("windoku " + words, marks);
    EXPECT_EQ(run.exit, 2) << words;
    EXPECT_THAT(run.err, HasSubstr("pencil marks"));
  }
}

TEST(DistinctSolutions, DropsAPuzzleOfTheSameGridInDisguise) {
  const auto run = test::Shell().run("P=" + test::puzzle_text + "; S=" + test::solution_text + R"(
    { echo $P; echo .${S:1} | rev | tr 12 21; head -n 1 $DATA/hard.txt; } | windoku convert --distinct-solutions)");
  EXPECT_THAT(run.lines(), ElementsAre(test::puzzle_text, testing::_));
  EXPECT_EQ(run.exit, 0);
}

TEST(RulesFlag, SaysThatOnlyGenerateDrawsNewOnes) {
  for (const std::string name : {"killer", "kropki", "thermo", "jigsaw"}) {
    const auto run = test::Shell().run("windoku solve --rules windoku+" + name, test::puzzle_text);
    EXPECT_THAT(run.err, testing::HasSubstr("only generate takes a bare '" + name));
    EXPECT_EQ(run.exit, 2);
  }
}

}  // namespace
}  // namespace windoku
