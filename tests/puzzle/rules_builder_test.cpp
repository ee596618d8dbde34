#include "windoku/puzzle/rules_builder.hpp"

#include <gmock/gmock.h>

#include "windoku/puzzle/canonical.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku {
namespace {

const std::string jigsaw_labels =
    "111222333111222333411225333414255666444456666445555596777888996777889999777888899";

TEST(RulesBuilder, KnowsRulesByTheirContent) {
  RulesBuilder by_cells;
  for (const House& house : Rules().houses()) {
    if (house.kind == HouseKind::window || house.kind == HouseKind::row) by_cells.add_house(house.cells);
  }
  EXPECT_EQ(by_cells.build(), Rules());
  EXPECT_EQ(by_cells.build().variant(), Variant::windoku);
  EXPECT_EQ(parse_rules("x+classic+windoku"), Rules(Variant::windoku_x));
  EXPECT_EQ(parse_rules("disjoint+center-dot").name(), "disjoint");
  EXPECT_EQ(parse_rules("anti-king+house:R1C9r1c1r2c5r5c2r5c5r5c8r8c5r9c1r9c9").name(),
            "girandola+anti-king");
  EXPECT_NE(Rules().without_hidden_windows(), Rules());
  EXPECT_EQ(Rules().without_hidden_windows().with_hidden_windows(), Rules());
}

TEST(RulesBuilder, GivesWindowsOnlyWhereTheyAreNamed) {
  const Rules plain = parse_rules("jigsaw:" + jigsaw_labels);
  EXPECT_FALSE(plain.has(HouseKind::window) || plain.has(HouseKind::box));
  EXPECT_TRUE(RulesBuilder(plain).add("windoku").build().has(HouseKind::hidden_window));
  EXPECT_FALSE(parse_rules("percent").has(HouseKind::hidden_window));
  EXPECT_EQ(parse_rules("percent").houses().size(), 30U);

  std::string letters = jigsaw_labels;
  for (char& label : letters) label = static_cast<char>('z' - (label - '1'));
  EXPECT_EQ(parse_rules("jigsaw:" + letters), plain);
}

TEST(RulesBuilder, RefusesWhatMakesNoRule) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"killer", "not 'killer'"},
      {"windoku+", "not ''"},
      {"house:r1c1r1c2r1c3r1c4r1c5r1c6r1c7r2c8", "nine cells, not 8"},
      {"house:r1c1r1c1", "r1c1 twice"},
      {"house:r0c1", "as in r1c1r1c5"},
      {"jigsaw:123", "81 labels, not 3"},
      {"jigsaw:2" + jigsaw_labels.substr(1), "region at r1c2 has 8 cells"},
  };
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { parse_rules(fault.first); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(fault.second)));
  }
  EXPECT_THROW(Rules{Variant::composed}, std::invalid_argument);
}

TEST(RulesBuilder, PairsClashAndSpoilASolution) {
  const Rules rules = parse_rules("anti-knight");
  Grid grid;
  grid.place(Cell(0, 2), Digit(5));
  grid.place(Cell(1, 4), Digit(5));
  ASSERT_EQ(rules.clashes(grid).size(), 1U);
  EXPECT_EQ(rules.clashes(grid).front().house.name(), "the knight's move r1c3-r2c5");
  EXPECT_FALSE(rules.is_solution(Grid(test::solution_text)));
}

TEST(RulesBuilder, SymmetriesFollowTheRules) {
  const auto symmetries = [](const std::string& names) {
    return Canonicalizer(parse_rules(names)).permutations().size();
  };
  EXPECT_EQ(symmetries("anti-knight"), 8U);
  EXPECT_EQ(symmetries("windoku+anti-king"), 8U);
  EXPECT_EQ(symmetries("jigsaw:" + jigsaw_labels + "+windoku") % 2, 1U);  // no transposition is assumed
}

}  // namespace
}  // namespace windoku
