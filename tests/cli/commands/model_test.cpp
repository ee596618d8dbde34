// The flags that export, prove and solve --stats share.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(ModelFlags, EachChoiceChangesTheWorkAndNotTheVerdict) {
  const test::Shell shell;
  const Grid puzzle = test::samples("hard.txt", 3).back().puzzle;
  const std::string solution = shell.run("windoku solve | cut -f 1", puzzle.to_string()).lines().at(0);
  std::set<std::string> learnt;
  for (const std::string flags :
       {"", "--no-elimination", "--no-hidden-windows", "--encoding minimal", "--encoding sequential"}) {
    const auto run = shell.run(
        "windoku solve --stats --format json " + flags + " | jq -r '.status, .solution, .learnt_clauses'",
        puzzle.to_string());
    ASSERT_THAT(run.lines(), ElementsAre("unique", solution, testing::_)) << run.err;
    learnt.insert(run.lines().back());
  }
  EXPECT_EQ(learnt.size(), 5U);
}

TEST(ModelFlags, AProofIsOfTheFormulaThatExportWrites) {
  const test::Shell shell;
  for (const std::string flags :
       {"", " --no-hidden-windows --encoding sequential", " --hidden-windows --encoding minimal"}) {
    const auto run = shell.run(fmt::format(
        "windoku prove -o proof{0} {1} && windoku export --block-solution{0} {1} | cmp - proof/unique.cnf",
        flags, test::puzzle_text));
    EXPECT_EQ(run.exit, 0) << flags << run.err;
    EXPECT_EQ(shell.read("proof/unique.cnf").find("c hidden window") != std::string::npos,
              flags.starts_with(" --hidden"));
  }
}

TEST(ModelFlags, AFlagWithNoEffectIsRefusedOrWarnedOf) {
  struct Case {
    std::string words;
    int exit;
    std::string message;
  };
  const test::Shell shell;
  for (const auto& [words, exit, message] : std::vector<Case>{
           {"solve --encoding minimal", 2, "--encoding goes with --stats"},
           {"solve --no-hidden-windows", 2, "--no-hidden-windows goes with --stats"},
           {"solve --stats --engine hybrid --no-elimination", 2, "on --engine sat"},
           {"prove -o proof --hidden-windows --no-hidden-windows", 2, "not both"},
           {"solve --stats --encoding minimal", 0, "CaDiCaL is not asked"},
           {"solve --stats --rules classic --no-hidden-windows --format json", 0,
            "the rules classic have none"},
           {"prove -o proof --rules classic --hidden-windows", 0, "the rules classic have none"},
           {"export --rules-only --rules x --hidden-windows", 0, "the rules x have none"}}) {
    const auto run = shell.run("windoku " + words, fmt::format("{0}\n{0}", test::solution_text));
    EXPECT_EQ(run.exit, exit) << words;
    EXPECT_THAT(test::split(run.err, '\n'), ElementsAre(HasSubstr(message))) << words;
  }
}

}  // namespace
}  // namespace windoku
