#include "windoku/formats/print/marking.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <algorithm>
#include <set>

#include "windoku/formats/print/layout/example.hpp"
#include "windoku/formats/print/wording.hpp"
#include "windoku/tests/formats/print/sample_book.hpp"

namespace windoku::print {
namespace {

// The piece of `cells` in which `cell` lies.
CellSet piece_of(CellSet cells, Cell cell) {
  CellSet piece = {cell};
  for (const Cell next : cells) {
    if (std::abs(next.row() - cell.row()) + std::abs(next.column() - cell.column()) == 1 &&
        !piece.contains(next))
      piece |= piece_of(cells - piece, next);
  }
  return piece;
}

// The houses that a reader would make out.
std::set<__uint128_t> houses_shown(const Marking& marking) {
  std::set<__uint128_t> houses = {marking.in_circles.bits(), marking.in_squares.bits()};
  for (const Cell cell : marking.shaded)
    houses.insert(
        (marking.shading == Marking::Shading::cells ? marking.shaded : piece_of(marking.shaded, cell))
            .bits());
  std::array<CellSet, 4> corners;
  for (const Marking::Badge& badge : marking.badges) {
    if (!corners.at(badge.corner).meets(badge.cells)) houses.insert(badge.cells.bits());
    corners.at(badge.corner) |= badge.cells;
  }
  houses.erase(0);
  return houses;
}

TEST(Marking, ShowsEveryExtraHouseAndNoOther) {
  EXPECT_TRUE(rc::check([] {
    RulesBuilder builder;
    for (const char* name :
         {"windoku", "percent", "disjoint", "asterisk", "centre-dot", "girandola",
          "house:r1c2r1c3r1c4r2c2r2c3r2c4r3c2r3c3r3c4", "house:r5c4r5c5r5c6r6c4r6c5r6c6r7c4r7c5r7c6"}) {
      if (*rc::gen::arbitrary<bool>()) builder.add(name);
    }
    const Rules rules = builder.build();
    std::set<__uint128_t> extra;
    for (const House& house : rules.houses()) {
      if (house.kind == HouseKind::window || house.kind >= HouseKind::disjoint_group)
        extra.insert(house.cells.bits());
    }
    RC_ASSERT((houses_shown(marking_of(rules)) == extra) == true);
  }));
}

TEST(Marking, JoinsThePiecesOfABrokenRegion) {
  EXPECT_TRUE(marking_of(parse_rules(test::jigsaw)).badges.empty());
  std::string broken = test::jigsaw;
  std::swap(broken[broken.find('1')], broken.back());
  EXPECT_EQ(marking_of(parse_rules(broken)).badges.size(), 2);
  EXPECT_THAT(rules_in_words(parse_rules(broken), {}), testing::HasSubstr("pieces with the same symbol"));
}

TEST(Marking, RefusesMoreHousesThanItCanTellApart) {
  RulesBuilder builder;
  for (int column = 0; column < 8; ++column) {
    CellSet house = {Cell(1, column)};
    for (int other = 1; other < kSide; ++other) house.insert(Cell(0, other));
    builder.add_house(house);
  }
  EXPECT_THROW(marking_of(builder.build()), Unprintable);
}

TEST(Example, ShowsWhatItsSentenceSays) {
  for (const auto& [name, third] : {std::pair<std::string, HouseKind>{"windoku", HouseKind::window},
                                    {"x", HouseKind::box},
                                    {test::jigsaw, HouseKind::region}}) {
    const Rules rules = parse_rules(name);
    const Example example = example_for(rules);
    EXPECT_EQ(example.third_house, third);
    EXPECT_EQ(example.clues.clue_count(), 8);
    std::vector<std::string> seen;
    for (const HouseKind kind : {HouseKind::row, HouseKind::column, example.third_house}) {
      const House& house = *std::ranges::find_if(rules.houses(), [&](const House& any) {
        return any.kind == kind && any.cells.contains(example.cell);
      });
      std::erase(seen.emplace_back(example.clues.restricted_to(house.cells).to_string()), '.');
      std::ranges::sort(seen.back());
    }
    EXPECT_THAT(seen, testing::ElementsAre("123", "456", "78")) << name;
  }
}

}  // namespace
}  // namespace windoku::print
