#include <gmock/gmock.h>

#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

// What Tab offers at the end of `words`.
std::string completions(const std::string& words) {
  return test::Shell()
      .run("source <(windoku --bash-completion); COMP_WORDS=(windoku " + words +
           R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _windoku; echo -n "${COMPREPLY[*]}")")
      .out;
}

TEST(Completion, OffersCommandsThenTheirOwnFlagsAndChoices) {
  EXPECT_EQ(completions("so"), "solve");
  EXPECT_EQ(completions("help dec"), "decode");
  EXPECT_EQ(completions("export --rul"), "--rules-only --rules");
  EXPECT_EQ(completions("solve puzzles.txt --rul"), "--rules");
  EXPECT_EQ(completions("export --format ''"), "cnf lp");
  EXPECT_EQ(completions("solve --rules = cl"), "classic");
}

TEST(Completion, LeavesFileNamesToTheShell) {
  EXPECT_EQ(completions("solve ''"), "");
  EXPECT_EQ(completions("solve --output s"), "");
}

TEST(ManPage, HasEachCommandWithItsFlagsAndExample) {
  const std::string page = test::Shell().run("windoku --man-page").out;
  EXPECT_THAT(page, testing::StartsWith(".TH WINDOKU 1 "));
  EXPECT_THAT(page, testing::ContainsRegex(R"(\.SS windoku export .*\\-\\-block\\-solution.*cadical.*)"
                                           R"(\.SS windoku decode )"));
}

}  // namespace
}  // namespace windoku
