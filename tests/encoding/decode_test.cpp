#include "windoku/encoding/decode.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "windoku/encoding/cnf.hpp"
#include "windoku/encoding/groups.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku {
namespace {

using Kind = Refusal::Kind;

const Grid solved_grid(test::solution_text);

// The true variables alone, last first.
std::string literals(const Grid& grid, std::string_view separator = " ") {
  std::string text;
  for (const Literal literal : literals_of(grid))
    text.insert(0, fmt::format("{}{}", literal.dimacs(), separator));
  return text;
}

std::string cbc_rows(std::string_view value) {
  std::string text;
  for (const Placement clue : solved_grid.clues())
    text += fmt::format("  7 {}  {}  0\n", variable_name(clue), value);
  return text;
}

std::optional<Grid> grid_in(const std::string& answer) {
  const auto decoded = decode(answer, Rules());
  return std::holds_alternative<Grid>(decoded) ? std::optional(std::get<Grid>(decoded)) : std::nullopt;
}

void expect_refusal(const std::string& answer, Kind kind, const std::string& words, const Grid& puzzle = {}) {
  const auto decoded = decode(answer, Rules(), puzzle);
  ASSERT_TRUE(std::holds_alternative<Refusal>(decoded)) << answer;
  EXPECT_EQ(std::get<Refusal>(decoded).kind, kind) << answer;
  EXPECT_THAT(std::get<Refusal>(decoded).sentence, testing::HasSubstr(words));
}

const std::string satisfiable = "s SATISFIABLE\nv ";
const std::string optimal = "Optimal - objective value 0.00000000\n";

TEST(Decode, ReadsSplitUnorderedAndPartialValues) {
  EXPECT_EQ(grid_in("c a log\r\ns SATISFIABLE\r\nv " + literals(solved_grid, "\r\nv ") + "0"), solved_grid);
  EXPECT_EQ(grid_in("\uFEFFSAT\n" + literals(solved_grid) + "0\n"), solved_grid);
  EXPECT_EQ(grid_in(optimal + cbc_rows("0.99999999")), solved_grid);
}

TEST(Decode, ReadsAnyLineEndsAndPassesOverHelpers) {
  EXPECT_EQ(grid_in("s SATISFIABLE\rv " + literals(solved_grid, "\rv ") + "730 -3609 0\r"), solved_grid);
}

TEST(Decode, ReadsHighsAndScip) {
  std::string named;
  std::string table;
  for (const Placement clue : solved_grid.clues()) {
    named += variable_name(clue) + " 1\n";
    table += "  3  0  1  1  Integer  " + variable_name(clue) + '\n';
  }
  const std::string highs = "Model status\nOptimal\n\n# Primal solution values\nFeasible\n# Columns 729\n";
  EXPECT_EQ(grid_in(highs + named + "# Rows 375\ncell_1_1 1\n\n# Dual solution values\nx_1_1_4 0\n"),
            solved_grid);
  EXPECT_EQ(grid_in("Columns\n" + table + "\nModel status: Optimal\n"), solved_grid);
  EXPECT_EQ(grid_in("solution status: optimal solution found\nobjective value: 0\n" + named), solved_grid);
  EXPECT_EQ(grid_in("SCIP Status        : problem is solved [optimal solution found]\n" + named),
            solved_grid);
  expect_refusal(highs + named.substr(0, 100), Kind::truncated, "truncated");
  for (const std::string verdict : {"Model status\nInfeasible\n", "solution status: infeasible\n"})
    expect_refusal(verdict, Kind::unsatisfiable, "unsatisfiable");
  for (const std::string verdict :
       {"Model status\nTime limit reached\n", "solution status: time limit reached\n"})
    expect_refusal(verdict, Kind::unknown, "unknown");
}

TEST(Decode, TakesTheVerdictBeforeAnyValues) {
  expect_refusal("UNSAT\n", Kind::unsatisfiable, "unsatisfiable");
  expect_refusal("INDET\n", Kind::unknown, "unknown");
  for (const std::string verdict : {"s UNSATISFIABLE", "Infeasible - objective value 0",
                                    "Integer infeasible - objective value 0", "Status:     INTEGER EMPTY"}) {
    expect_refusal(verdict + '\n' + cbc_rows("1"), Kind::unsatisfiable, "unsatisfiable");
  }
  for (const std::string verdict :
       {"s UNKNOWN", "c UNKNOWN", "Stopped on time - objective value 0", "Status: INTEGER UNDEFINED"}) {
    expect_refusal(verdict + '\n' + cbc_rows("1"), Kind::unknown, "unknown");
  }
}

TEST(Decode, NoPrefixOfAnAnswerGivesAGrid) {
  const std::string answer = satisfiable + "-1 " + literals(solved_grid) + "0";
  for (std::size_t size = satisfiable.size(); size < answer.size(); ++size) {
    expect_refusal(answer.substr(0, size), Kind::truncated, "truncated");
  }
  const std::string rows = cbc_rows("1");
  expect_refusal(optimal + rows.substr(0, rows.size() - 8), Kind::truncated, "no digit for r9c9");
}

TEST(Decode, RefusesValuesThatAreNotZeroOrOne) {
  expect_refusal(optimal + cbc_rows("0.5"), Kind::fractional, "x_1_1_4 is 0.5");
  expect_refusal(optimal + cbc_rows("nan"), Kind::fractional, "x_1_1_4 is nan");
}

TEST(Decode, NamesTheBrokenRuleOrClue) {
  expect_refusal(satisfiable + literals(solved_grid) + "1 0", Kind::breaks_rules, "r1c1 holds both 1 and 4");
  Grid changed = solved_grid;
  changed.clear(Cell(0));
  expect_refusal(satisfiable + literals(changed) + "-1 -2 -3 -4 -5 -6 -7 -8 -9 0", Kind::breaks_rules,
                 "r1c1 holds no digit");
  changed.place(Cell(0), Digit(8));
  expect_refusal(satisfiable + literals(changed) + "0", Kind::breaks_rules,
                 "row 1 holds 8 at both r1c1 and r1c2");
  expect_refusal(satisfiable + literals(solved_grid) + "0", Kind::breaks_clues, "4 at r1c1", changed);

  std::string classic = test::solution_text;
  std::swap_ranges(classic.begin(), classic.begin() + kSide, classic.begin() + kSide);
  expect_refusal(satisfiable + literals(Grid(classic)) + "0", Kind::breaks_rules, "window");
}

TEST(Decode, RefusesWhatIsNotOneAnswerToThisModel) {
  const std::string answer = satisfiable + literals(solved_grid);
  expect_refusal({'\xFF', '\xFE', 'S', 0, 'A', 0, 'T', 0}, Kind::unreadable, "UTF-8");
  expect_refusal("", Kind::unreadable, "no solver's verdict");
  expect_refusal("v " + literals(solved_grid) + "0", Kind::unreadable, "no solver's verdict");
  expect_refusal(answer + "x12 0", Kind::unreadable, "line 2: ");
  expect_refusal(answer + "-2147483648 0", Kind::unreadable, "729 variables");
  expect_refusal(answer + "-4 0", Kind::unreadable, "r1c1=4 is given two values");
  expect_refusal(answer + "0\n" + answer + "0", Kind::unreadable, "a second answer");
  expect_refusal(answer + "0\ns UNSATISFIABLE", Kind::unreadable, "contradicts");
}

}  // namespace
}  // namespace windoku
