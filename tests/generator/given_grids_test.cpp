#include <gmock/gmock.h>

#include "windoku/puzzle/shapes.hpp"
#include "windoku/tests/generator/requests.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::test {
namespace {

Grid opening(std::string_view cells) {
  return Grid(std::string(cells) + std::string(kCellCount - cells.size(), '.'));
}

TEST(GivenGrids, CluesLieExactlyOnThePattern) {
  const CellSet heart = cells_of(kHeart);
  expect_met(Rules(), {.pattern = heart});
  expect_met(Rules(), {.symmetry = Symmetry::mirror, .difficulty = Difficulty::medium, .pattern = heart});

  expect_met(Rules(),
             {.pattern = heart, .from = opening("..........12...34"), .rating_tenths = Range{29, 49}});
  const Rules classic(Variant::classic);
  expect_met(classic, {.pattern = expect_met(classic, exactly(24)).puzzle.value().filled_cells()});
  const Grid sparse = expect_met(Rules(), exactly(14, Symmetry::rotate180)).puzzle.value();
  EXPECT_NE(expect_met(Rules(), {.minimal = true, .pattern = sparse.filled_cells()}).puzzle, sparse);
}

TEST(GivenGrids, KeptCluesStay) {
  const Grid from = opening("1.2......9.....8");
  for (Request request : {Request(), exactly(14), exactly(30, Symmetry::diagonal), Request{.minimal = true},
                          Request{.symmetry = Symmetry::rotate90, .difficulty = Difficulty::expert}}) {
    request.from = from;
    expect_met(Rules(), request);
  }
  EXPECT_EQ(expect_met(Rules(), {.from = Grid(puzzle_text)}).puzzle, Grid(puzzle_text));
}

TEST(GivenGrids, TheSolutionIsTheOneAskedFor) {
  for (Request request :
       {Request(), exactly(14), exactly(18, Symmetry::none, true), Request{.difficulty = Difficulty::expert},
        Request{.from = Grid(solution_text).restricted_to(cells_of(kHeart))}}) {
    request.solution = Grid(solution_text);
    expect_met(Rules(), request);
  }
}

TEST(GivenGrids, ContradictionsAreRefused) {
  const Rules rules;
  const CellSet heart = cells_of(kHeart);
  const Grid solution(solution_text);
  const Grid full_row = opening("123456789");
  const auto row = [](int number) { return shapes_of(HouseKind::row)[number - 1].cells; };
  expect_refused(rules, {.clues = ClueRange{30, 30}, .pattern = heart}, "the pattern has 20 clues");
  expect_refused(rules, {.symmetry = Symmetry::flip, .pattern = heart}, "lacks flip symmetry");
  expect_refused(rules, {.pattern = heart & row(3)}, "the minimum for windoku is proved to be 11");
  expect_refused(rules, {.pattern = ~row(2) - row(3)}, "no clue in row 2 or row 3");
  expect_refused(rules, {.pattern = heart, .from = full_row}, "r1c1 is off the pattern");
  expect_refused(rules, {.pattern = heart, .solution = solution}, "several solutions");
  expect_refused(rules, {.from = opening("1.1")}, "1 is repeated in row 1");
  expect_refused(rules, {.from = opening("12345678.........9")}, "have no solution");
  expect_refused(rules, {.clues = ClueRange{16, 16}, .symmetry = Symmetry::flip, .from = full_row},
                 "are 18 already");
  expect_refused(rules, {.minimal = true, .from = full_row}, "follows from the others");
  expect_refused(rules, {.difficulty = Difficulty::hard, .from = solution.restricted_to(~heart)}, "too easy");
  expect_refused(rules, {.solution = full_row}, "blank in r2c1");
  expect_refused(rules, {.from = opening(solution_text.substr(1, 1)), .solution = solution},
                 "not the solution's");
  expect_refused(Rules(Variant::x), {.solution = solution}, "diagonal");
}

}  // namespace
}  // namespace windoku::test
