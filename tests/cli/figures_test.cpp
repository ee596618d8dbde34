// Cages, lines and dots through the commands that were made for plain rules.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "windoku/tests/support/random_figures.hpp"
#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

using testing::HasSubstr;

// The solution starts 482573.
const std::string caged_line = test::puzzle_text + "\trules=windoku+killer:r1c1r1c2r1c3=14+thermo:r1c4r1c5\n";

TEST(Figures, TheLinearProgramAndTheCnfHaveTheDefinitionsVerdict) {
  const test::Shell shell;
  for (std::size_t number = 0; number < figure_kinds().size(); ++number) {
    Random random(30, number);
    const test::SolvedRules plain = test::random_rules(random);
    const Rules rules = test::with_random_figures(plain, 2, random, &figure_kinds()[number]).rules;
    SCOPED_TRACE(rules.name());
    // The same grid with its digits moved on by one keeps the houses, and seldom the figures.
    for (const int shift : {0, 1}) {
      Grid grid;
      for (const auto [cell, digit] : plain.solution.clues())
        grid.place(cell, kDigits[(digit.index() + shift) % kSide]);
      const bool holds = oracle::Definitions(rules.name()).hold_in(grid.to_string());
      for (const Cell cell : shapes_of(HouseKind::row)[random.below(kSide)].cells) grid.clear(cell);
      const auto run = shell.run(
          fmt::format("set -- --rules {}; windoku export {} $@ -o m.lp && glpsol --lp m.lp -w answer >log; "
                      "windoku decode $@ answer "
                      ">log; echo $?; windoku export {} $@ | picosat | windoku decode $@ >log; echo $?",
                      rules.name(), grid.to_string(), grid.to_string()));
      EXPECT_EQ(run.out, holds ? "0\n0\n" : "1\n1\n") << run.err;
    }
  }
}

TEST(Figures, DecodeRefusesAnAnswerThatBreaksOne) {
  const auto run = test::Shell().run("windoku export " + test::puzzle_text +
                                     " | picosat | windoku decode --rules windoku+thermo:r1c5r1c4");
  EXPECT_EQ(run.exit, 2);
  EXPECT_THAT(run.err, HasSubstr("does not keep the thermometer from r1c5 to r1c4"));
}

TEST(Figures, CheckNamesAMistypedCage) {
  std::string mistyped = caged_line;
  const auto run =
      test::Shell().run("windoku check --format json", mistyped.replace(mistyped.find("=14"), 3, "=7"));
  EXPECT_EQ(run.exit, 1);
  EXPECT_THAT(run.out, HasSubstr(R"("suspects":["killer:r1c1r1c2r1c3=7"])"));
}

TEST(Figures, WhatCannotServeThemSaysSo) {
  const test::Shell shell;
  EXPECT_EQ(shell.run("windoku convert --distinct-solutions", caged_line + caged_line).out, caged_line);
  for (const std::string command :
       {"convert --canonical", "convert --distinct", "hunt --clues 12 -o found --rules odd:r1c1",
        "sweep --clues 8 -o swept --rules windoku+odd:r1c1"}) {
    const auto run = shell.run("windoku " + command, caged_line);
    EXPECT_EQ(run.exit, 2) << command;
    EXPECT_THAT(run.err, testing::ContainsRegex("cages, lines|odd:r1c1")) << command;
  }
}

}  // namespace
}  // namespace windoku
