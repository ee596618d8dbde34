#include "windoku/solver/diagnosis/diagnosis.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "windoku/puzzle/rules_builder.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::uint64_t kMostSolutions = 50;

const Grid puzzle(test::puzzle_text);
const Grid solution(test::solution_text);

Grid with(Grid grid, const std::vector<Placement>& clues) {
  for (const Placement clue : clues) grid.place(clue);
  return grid;
}

Grid without(const Grid& grid, Cell cell) { return grid.restricted_to(~CellSet{cell}); }

class Diagnosing : public testing::Test {
 protected:
  Status status_of(const Grid& grid) { return solver.solve(grid).status; }

  Solver solver;
  Diagnoser diagnose{Rules(), Engine::sat, kMostSolutions};
};

TEST_F(Diagnosing, AClueIsSpareIfThePuzzleStaysUniqueWithoutIt) {
  EXPECT_THAT(diagnose(puzzle).spare_clues, IsEmpty());
  const Grid padded = with(puzzle, solution.restricted_to({Cell(0), Cell(1), Cell(40)}).clues());
  std::vector<Placement> spare = padded.clues();
  std::erase_if(spare,
                [&](Placement clue) { return status_of(without(padded, clue.cell)) != Status::unique; });
  EXPECT_GE(spare.size(), 3U);
  EXPECT_EQ(diagnose(padded).spare_clues, spare);
}

TEST_F(Diagnosing, AConflictIsMinimalAndIndependentOfEarlierPuzzles) {
  for (const test::Sample& sample : test::samples("typos.txt", 8)) {
    const std::vector<Placement> conflict = diagnose(sample.puzzle).conflict;
    const Grid alone = with(Grid(), conflict);
    EXPECT_EQ(alone, sample.puzzle.restricted_to(alone.filled_cells()));
    EXPECT_EQ(status_of(alone), Status::none);
    for (const Placement clue : conflict) EXPECT_NE(status_of(without(alone, clue.cell)), Status::none);
    EXPECT_EQ(Diagnoser(Rules(), Engine::hybrid, 2)(sample.puzzle).conflict, conflict);
  }
}

TEST_F(Diagnosing, EveryChangeOfDigitThatMendsAPuzzleIsARepair) {
  const Grid broken = test::samples("typos.txt", 2).back().puzzle;
  std::vector<Placement> expected;
  for (const Cell cell : broken.filled_cells()) {
    for (const Digit digit : kDigits) {
      if (status_of(with(broken, {{cell, digit}})) == Status::unique) expected.push_back({cell, digit});
    }
  }
  std::vector<Placement> found;
  for (const Repair& repair : diagnose(broken).repairs) {
    EXPECT_EQ(status_of(repair.applied_to(broken)), Status::unique);
    if (repair.added && !repair.is_move()) found.push_back(*repair.added);
  }
  EXPECT_GT(expected.size(), 1U);
  EXPECT_THAT(found, testing::UnorderedElementsAreArray(expected));
}

TEST_F(Diagnosing, ATypoThatLeavesSeveralSolutionsGetsEveryChangeThatMendsIt) {
  const Grid mistyped(".9....71.2......8.6.5....2..2.6....8..7.8.6..8....7.3..5....9.3.8......1.62....5.");
  ASSERT_EQ(status_of(mistyped), Status::multiple);
  std::vector<Placement> expected;
  for (const Placement change : CandidateSet(mistyped.filled_cells(), DigitSet::all()).list()) {
    if (status_of(with(mistyped, {change})) == Status::unique) expected.push_back(change);
  }
  std::vector<Placement> found;
  for (const Repair& change : diagnose(mistyped).changes) found.push_back(*change.added);
  EXPECT_THAT(found, testing::Contains(Placement{Cell(0, 1), Digit(4)}));
  EXPECT_THAT(found, testing::UnorderedElementsAreArray(expected));
}

TEST_F(Diagnosing, ATypoThatLeavesOnlySevenDigitsIsRepaired) {
  // The puzzle has no 9, and only one 7.
  const Grid sound("...76..............5....3.........6.......8..8.........2.......4.............15..");
  const Placement clue{Cell(0, 3), Digit(7)};
  const Diagnosis diagnosis = diagnose(with(sound, {{clue.cell, Digit(6)}}));
  EXPECT_THAT(diagnosis.repairs, testing::Contains(testing::Field(&Repair::added, clue)));
}

TEST_F(Diagnosing, AClueTypedInTheNextCellIsMovedBack) {
  const Grid slipped = with(without(puzzle, Cell(6, 6)), {{Cell(6, 5), Digit(8)}});
  ASSERT_EQ(status_of(slipped), Status::none);
  EXPECT_TRUE(std::ranges::any_of(
      diagnose(slipped).repairs, [&](const Repair& repair) { return repair.applied_to(slipped) == puzzle; }));
}

TEST_F(Diagnosing, CellsThatClashInSeveralHousesAreListedOnce) {
  const Diagnosis diagnosis = diagnose(with(puzzle, {{Cell(1, 2), Digit(7)}}));
  ASSERT_EQ(diagnosis.clashes.size(), 1U);
  EXPECT_EQ(diagnosis.clashes.front().house.name(), "row 2");
  EXPECT_THAT(diagnosis.conflict,
              ElementsAre(Placement{Cell(1, 1), Digit(7)}, Placement{Cell(1, 2), Digit(7)}));
}

TEST_F(Diagnosing, OpenCellsAndAdditionsHoldWhetherOrNotTheCountIsExact) {
  int exact = 0;
  for (const Placement clue : puzzle.restricted_to(CellSet::from_bits(0xffffffff)).clues()) {
    const Grid loose = without(puzzle, clue.cell);
    const Diagnosis diagnosis = diagnose(loose);
    exact += diagnosis.count.is_exact ? 1 : 0;
    CellSet open;
    for (const Cell cell : ~loose.filled_cells()) {
      const auto fits = [&](Digit digit) {
        return digit != solution[cell] && solver.count(with(loose, {{cell, digit}}), 1).solutions > 0;
      };
      if (std::ranges::any_of(kDigits, fits)) open.insert(cell);
    }
    EXPECT_TRUE(diagnosis.open_cells == open);
    const Grid mended = with(loose, diagnosis.additions);
    EXPECT_EQ(status_of(mended), Status::unique);
    for (const Placement added : diagnosis.additions)
      EXPECT_EQ(status_of(without(mended, added.cell)), Status::multiple);
    for (const Repair& repair : diagnosis.repairs)
      EXPECT_EQ(status_of(repair.applied_to(loose)), Status::unique);
  }
  EXPECT_THAT(exact, testing::AllOf(testing::Gt(0), testing::Lt(7)));
}

TEST_F(Diagnosing, NamesTheRulesUnderWhichAPuzzleIsUnique) {
  EXPECT_THAT(Diagnoser(Rules(Variant::classic), Engine::sat, 2)(puzzle).unique_under,
              ElementsAre(Variant::windoku));
}

TEST(Diagnosis, KeepsItsVerdictAndClaimsNoMoreWhenTheBudgetRunsOut) {
  Diagnoser diagnose(
      parse_rules("asterisk+jigsaw:"
                  "122345263172876318492214832478823555999578516999669915164184366344373757142867875"),
      Engine::sat, 2);
  const Diagnosis diagnosis =
      diagnose(Grid("...........3..........7...8.......72.6.8.......4....1.....................5......"));
  EXPECT_EQ(diagnosis.status, Status::none);
  EXPECT_TRUE(diagnosis.is_over_budget);
  EXPECT_FALSE(diagnosis.is_complete || diagnosis.blames_rules());
  EXPECT_THAT(diagnosis.repairs, IsEmpty());
}

// The verdict takes a small part of the time. So among ever later cutoffs, some fall in the search for
// repairs.
TEST(Diagnosis, ClaimsNoFindingsIfCutOffOnTheWay) {
  const Grid mistyped = test::samples("typos.txt", 1).front().puzzle;
  Diagnoser diagnose(Rules(), Engine::sat, 100);
  const Diagnosis whole = diagnose(mistyped);
  int cut_after_verdict = 0;
  for (int round = 0; round < 100 && cut_after_verdict < 3; ++round) {
    Diagnosis diagnosis;
    for (std::chrono::nanoseconds time(1000); !diagnosis.is_complete; time += time / 2) {
      diagnosis = diagnose(mistyped, Cutoff().within(time));
      ASSERT_THAT(diagnosis.status, testing::AnyOf(Status::unknown, Status::none));
      ASSERT_EQ(diagnosis.repairs.size(), diagnosis.is_complete ? whole.repairs.size() : 0);
      ASSERT_EQ(diagnosis.conflict, diagnosis.is_complete ? whole.conflict : std::vector<Placement>());
      if (diagnosis.status == Status::none && !diagnosis.is_complete) ++cut_after_verdict;
    }
  }
  EXPECT_GE(cut_after_verdict, 3);
}

}  // namespace
}  // namespace windoku
