#include "windoku/puzzle/canonical.hpp"

#include <gtest/gtest.h>

#include <set>

#include "windoku/tests/support/arbitrary.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku {
namespace {

TEST(Canonical, GroupsHaveTheirKnownSizes) {
  const auto size_for = [](Variant variant) {
    const Canonicalizer canonical{Rules(variant)};
    return std::set(canonical.permutations().begin(), canonical.permutations().end()).size();
  };
  EXPECT_EQ(size_for(Variant::windoku), 256U);
  EXPECT_EQ(size_for(Variant::windoku_x), 32U);
  EXPECT_EQ(size_for(Variant::x), 96U);
  EXPECT_EQ(size_for(Variant::classic), 1152U);
}

TEST(Canonical, EveryImageHasTheSameForm) {
  Random random(1);
  for (const Variant variant : kVariants) {
    const Canonicalizer canonical{Rules(variant)};
    for (const Grid& grid : {Grid(test::puzzle_text), Grid(test::solution_text)}) {
      const Grid form = canonical(grid);
      for (const CellPermutation& permutation :
           canonical.permutations().first(std::min<std::size_t>(canonical.permutations().size(), 256))) {
        ASSERT_EQ(canonical(test::disguised(grid, permutation, random)), form);
      }
    }
  }
}

TEST(Canonical, DifferentPuzzlesStayApart) {
  const Canonicalizer canonical{Rules()};
  std::set<Grid> forms;
  for (const test::Sample& sample : test::samples("eleven.txt")) forms.insert(canonical(sample.puzzle));
  EXPECT_EQ(forms.size(), 400U);
}

}  // namespace
}  // namespace windoku
