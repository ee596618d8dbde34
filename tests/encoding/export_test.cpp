#include "windoku/encoding/export.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "windoku/encoding/cnf.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku {
namespace {

using testing::HasSubstr;

const Instance blocked_puzzle = {.puzzle = Grid(test::puzzle_text), .blocked = Grid(test::solution_text)};

TEST(Dimacs, HasTheKnownClauseCounts) {
  EXPECT_THAT(to_dimacs({}), HasSubstr("\np cnf 729 11142\n"));
  EXPECT_THAT(to_dimacs({.rules = Rules()}), HasSubstr("\np cnf 729 11997\n"));
  // 81 cells, and 9 digits for each of the 810 pairs of cells that share a house.
  EXPECT_THAT(to_dimacs({.rules = Rules(Variant::classic)}, Encoding::minimal),
              HasSubstr("\np cnf 729 7371\n"));
}

void expect_exact_header_and_no_repeat(const Instance& instance, Encoding encoding) {
  const std::vector<std::string> lines = test::split(to_dimacs(instance, encoding), '\n');
  const auto header = std::ranges::find_if(lines, [](const std::string& line) { return line[0] != 'c'; });
  ASSERT_NE(header, lines.end());
  std::set<Clause> different;
  for (Section& section : encode(instance, encoding)) {
    for (Clause& clause : section.clauses) {
      std::ranges::sort(clause);
      different.insert(clause);
    }
  }
  EXPECT_EQ(*header, "p cnf 729 " + std::to_string(different.size()));
  EXPECT_EQ(lines.end() - header - 1, std::ssize(different));
}

TEST(Dimacs, HasAnExactHeaderAndNoClauseTwice) {
  for (const Variant variant : kVariants) {
    Instance instance = blocked_puzzle;
    instance.rules = Rules(variant);
    expect_exact_header_and_no_repeat(instance, Encoding::exactly_one);
    expect_exact_header_and_no_repeat(instance, Encoding::minimal);
  }
}

TEST(Dimacs, NamesEachFamilyAndTheVariables) {
  const std::string text = to_dimacs(blocked_puzzle);
  EXPECT_THAT(text, HasSubstr("c cell: clauses 1 to 2997\nc row: clauses 2998 to 5994\n"));
  EXPECT_THAT(text, HasSubstr(" to 11142\nc clues: clauses 11143 to 11157\nc blocked solution: "));
  EXPECT_THAT(text, HasSubstr("81*(row-1) + 9*(column-1) + digit"));
  EXPECT_THAT(text, HasSubstr("\nc p show 1 2 3 "));
  EXPECT_THAT(text, HasSubstr(" 728 729 0\np cnf"));
  EXPECT_THAT(text, HasSubstr("\n63 0\n"));  // the clue r1c7=9
}

TEST(Lp, HasOneEquationForEachGroupAndClue) {
  const std::vector<std::string> lines = test::split(to_lp(blocked_puzzle), '\n');
  EXPECT_THAT(lines, testing::Contains(testing::EndsWith(" = 1")).Times(360 + 15));
  EXPECT_THAT(lines, testing::Contains(" window_1_digit_5: x_2_2_5 + x_2_3_5 + x_2_4_5 + x_3_2_5 + x_3_3_5 + "
                                       "x_3_4_5 + x_4_2_5 + x_4_3_5 + x_4_4_5 = 1"));
  EXPECT_THAT(lines, testing::Contains(" clue_1_7: x_1_7_9 = 1"));
  EXPECT_THAT(lines, testing::Contains(testing::EndsWith("x_9_9_5 <= 80")));
  EXPECT_THAT(lines, testing::Each(testing::SizeIs(testing::Lt(255U))));
}

TEST(Export, RefusesToBlockPartOfAGrid) {
  const Instance instance = {.blocked = Grid(test::puzzle_text)};
  EXPECT_THROW(to_dimacs(instance), std::invalid_argument);
  EXPECT_THROW(to_lp(instance), std::invalid_argument);
}

}  // namespace
}  // namespace windoku
