#include "windoku/generator/sweep/sweeper.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "windoku/generator/sweep/pool.hpp"
#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku::sweep {
namespace {

const Canonicalizer& canonical() {
  static const Canonicalizer canonicalizer{Rules()};
  return canonicalizer;
}

void list_singles(CellSet singles, int more, CellSet open, std::vector<CellSet>& all) {
  if (more == 0) return all.push_back(singles);
  for (const Cell cell : CellSet(open)) {
    open.erase(cell);
    list_singles(singles | CellSet{cell}, more - 1, open, all);
  }
}

std::vector<Grid> puzzles_in(const PuzzleFamily& family, const Part& part) {
  std::vector<CellSet> all;
  list_singles(part.fixed, part.more, part.open, all);
  std::vector<Grid> puzzles;
  puzzles.reserve(all.size());
  for (const CellSet singles : all) puzzles.push_back(family.puzzle(singles));
  return puzzles;
}

struct Truth {
  std::map<std::string, std::uint64_t> counts;  // by verdict
  std::set<Grid> forms;                         // of the unique ones

  void add(const Grid& puzzle, const std::string& verdict) {
    ++counts[verdict];
    if (verdict == "unique") forms.insert(canonical()(puzzle));
  }
};

Truth by_yardstick(const std::vector<Grid>& puzzles) {
  std::string text;
  for (const Grid& puzzle : puzzles) text += puzzle.to_string() + '\n';
  const std::vector<std::string> lines = test::Shell().run("yardstick check", text).lines();
  Truth truth;
  for (std::size_t at = 0; at < puzzles.size(); ++at)
    truth.add(puzzles[at], lines.at(at).substr(0, lines[at].find(' ')));
  return truth;
}

Tally expect_sweep_agrees(const PuzzleFamily& family, const std::vector<Part>& parts, const Tuning& tuning,
                          Truth truth) {
  std::set<Grid> forms;
  const Tally tally = *Sweeper(Rules(), tuning).sweep(family, parts, [&](const Grid& puzzle) {
    forms.insert(canonical()(puzzle));
  });
  const auto [twin, swap, multiple, none, unique] = tally.puzzles;
  EXPECT_EQ(forms, truth.forms);
  EXPECT_EQ(unique, truth.counts["unique"]);
  EXPECT_LE(none, truth.counts["none"]);
  EXPECT_LE(twin + multiple, truth.counts["multiple"]);
  EXPECT_EQ(twin + swap + multiple + none, truth.counts["multiple"] + truth.counts["none"]);
  return tally;
}

// The low digits of the sample solution, outside the rows and columns named. Blank lines give it symmetries.
PuzzleFamily family_of(int digits, int singles, const std::set<int>& blank_rows,
                       const std::set<int>& blank_columns) {
  PuzzleFamily family{Grid(test::solution_text), singles};
  for (const auto [cell, digit] : family.base.clues()) {
    if (digit.value() > digits || blank_rows.contains(cell.row() + 1) ||
        blank_columns.contains(cell.column() + 1))
      family.base.clear(cell);
  }
  return family;
}

PuzzleFamily first_minimal_with(int singles) {
  for (const test::Sample& sample : test::samples("minimal.txt")) {
    if (PuzzleFamily::of(sample.puzzle).singles == singles && sample.puzzle.clue_count() >= 19)
      return PuzzleFamily::of(sample.puzzle);
  }
  return {};
}

void expect_brute_force_agrees(const PuzzleFamily& family) {
  const auto symmetries = symmetries_of(family.base, canonical().permutations());
  const std::vector<Part> whole = parts_of(Rules(), family, std::vector{kCells});
  const std::vector<Part> cut = parts_of(Rules(), family, symmetries, 0);
  ASSERT_EQ(whole.size(), 1);
  const Truth truth = by_yardstick(puzzles_in(family, whole.front()));
  ASSERT_EQ(truth.counts.size(), 3) << "the family should have puzzles of each verdict";

  for (const int most_twins : {Tuning().most_twins, 2}) {
    const Tuning tuning = {.most_twins = most_twins, .puzzles_a_check = 200};
    const Tally plain = expect_sweep_agrees(family, whole, tuning, truth);
    EXPECT_TRUE(plain.puzzles[by_twin] > 0 || most_twins == 2);
    EXPECT_EQ(expect_sweep_agrees(family, cut, tuning, truth).puzzles[by_free_swap] > 0,
              symmetries.size() > 1);
  }
}

TEST(Sweep, TwoSinglesEqualBruteForce) { expect_brute_force_agrees(first_minimal_with(2)); }

TEST(Sweep, ThreeSinglesEqualBruteForceUnderSymmetries) {
  expect_brute_force_agrees(family_of(5, 3, {}, {2, 3}));
  expect_brute_force_agrees(family_of(5, 3, {2, 3}, {7, 8}));
  expect_brute_force_agrees(family_of(6, 3, {2, 3}, {7, 8}));
}

// Five to seven singles go through every level of packing. The yardstick is too slow for so few clues.
TEST(Sweep, ManySinglesAgreeWithTheSolverOnEveryVectorPath) {
  const auto samples = test::samples("eleven.txt");
  Solver solver(Rules(), Engine::hybrid);
  Random random(1);
  for (const int line : {0, 7, 117}) {
    const PuzzleFamily family = PuzzleFamily::of(samples[line].puzzle);
    Part part = {.open = samples[line].puzzle.filled_cells() - family.base.filled_cells(),
                 .more = family.singles};
    while (part.size() < 10'000) part.open |= CellSet{random.pick(kCells)} - family.base.filled_cells();
    Truth truth;
    for (const Grid& puzzle : puzzles_in(family, part))
      truth.add(puzzle, std::string(name_of(solver.count(puzzle, 2).status())));

    std::set<std::uint64_t> settled_by_twins;
    for (const VectorPath& path : vector_paths()) {
      setenv("WINDOKU_VECTOR", std::string(path.name).c_str(), 1);
      const Tally tally = expect_sweep_agrees(
          family, {part}, {.puzzles_a_stock_block = 5000, .puzzles_a_check = 1000}, truth);
      settled_by_twins.insert(tally.puzzles[by_twin]);
      EXPECT_GT(tally.checked, 0);
    }
    unsetenv("WINDOKU_VECTOR");
    EXPECT_THAT(settled_by_twins, testing::ElementsAre(testing::Gt(part.size() / 2)));
  }
}

TEST(Sweep, ServesOneSingleOrNone) {
  for (const PuzzleFamily& family :
       {family_of(7, 1, {2}, {}), family_of(8, 0, {2}, {}), family_of(8, 0, {2, 3}, {})}) {
    const Part whole = {.open = ~family.base.filled_cells(), .more = family.singles};
    expect_sweep_agrees(family, {whole}, {}, by_yardstick(puzzles_in(family, whole)));
  }
}

TEST(Sweep, GivesNoTallyIfCutOff) {
  const PuzzleFamily family = PuzzleFamily::of(test::samples("eleven.txt", 1).front().puzzle);
  const auto parts = parts_of(Rules(), family, std::vector{kCells});
  const Cutoff soon = Cutoff().within(std::chrono::milliseconds(1));
  EXPECT_FALSE(Sweeper(Rules()).sweep(
      family, parts, [](const Grid&) {}, soon));
}

Grid with_two_rows_swapped(const Grid& grid) {
  Grid other = grid;
  for (const auto [cell, digit] : grid.clues()) {
    if (cell.row() == 1 || cell.row() == 2) other.place(Cell(3 - cell.row(), cell.column()), digit);
  }
  return other;
}

TEST(Twin, RejectsARepeatedOrInvalidGrid) {
  const Rules rules;
  const Grid one(test::solution_text);
  const Grid base = family_of(2, 0, {2, 3}, {}).base;
  const Grid other = with_two_rows_swapped(one);
  Grid renamed = one;
  for (const auto [cell, digit] : one.clues()) {
    if (digit.value() >= 8) renamed.place(cell, Digit(17 - digit.value()));
  }
  Grid clashing = other;
  clashing.place(Cell(1, 0), *other[Cell(1, 1)]);
  Grid unfinished = other;
  unfinished.clear(Cell(1, 0));

  EXPECT_NO_THROW(Twin(rules, base, one, other));
  for (const Grid& bad : {one, renamed, clashing, unfinished}) {
    EXPECT_THROW(Twin(rules, base, one, bad), std::invalid_argument);
    EXPECT_THROW(Twin(rules, base, bad, one), std::invalid_argument);
  }
  EXPECT_THROW(Twin(rules, family_of(2, 0, {}, {}).base, one, other), std::invalid_argument);
}

using GridPair = std::pair<Grid, Grid>;

GridPair moved(const GridPair& twin, const CellPermutation& symmetry) {
  return {permuted(twin.first, symmetry), permuted(twin.second, symmetry)};
}

// Whether one renaming makes both grids solutions of the puzzle.
bool fits(const GridPair& twin, const Grid& puzzle) {
  const std::vector<Placement> clues = puzzle.clues();
  for (const auto [cell, digit] : clues) {
    if (twin.first[cell] != twin.second[cell]) return false;
    for (const Placement clue : clues) {
      if ((clue.digit == digit) != (twin.first[clue.cell] == twin.first[cell])) return false;
    }
  }
  return true;
}

std::vector<CellSet> bare_triples(const Kernel& kernel, const Pool& pool) {
  const std::span cells = pool.cells();
  std::vector<Triple> bare(binomial(pool.cell_set().size(), 3) + kSpareTriples);
  bare.resize(kernel.list_bare(pool.first_block(), cells, bare.data()));
  for (const Block& block : pool.blocks().subspan(1)) bare.resize(kernel.keep_bare(block, {}, cells, bare));
  std::vector<CellSet> sets;
  sets.reserve(bare.size());
  for (const Triple triple : bare) sets.push_back({cells[triple[0]], cells[triple[1]], cells[triple[2]]});
  return sets;
}

// The kernel's bits against the grids that they stand for, across the ends of words and of blocks.
TEST(Pool, LeavesBareJustTheTriplesThatFitNoImageOfATwin) {
  const Grid one(test::solution_text);
  const PuzzleFamily family{Grid(std::string("1...........1.................2").append(50, '.')), 3};
  const auto symmetries = canonical().permutations().first(60);
  Random random(1);
  Pool stock;
  std::vector<GridPair> images;
  while (stock.size() < 150) {
    const GridPair twin = moved({one, with_two_rows_swapped(one)}, random.pick(canonical().permutations()));
    stock.add(Twin(Rules(), Grid(), twin.first, twin.second));
    for (const CellPermutation& symmetry : symmetries) images.push_back(moved(twin, symmetry));
  }
  std::erase_if(images, [&](const GridPair& twin) { return !fits(twin, family.base); });
  ASSERT_GT(images.size(), kTwinsInBlock);

  const CellSet open = CellSet::from_bits(0x6db6'db60'0000'0000);
  std::vector<CellSet> all;
  list_singles({}, 3, open, all);
  std::vector<CellSet> expected = all;
  std::erase_if(expected, [&](CellSet singles) {
    const Grid puzzle = family.puzzle(singles);
    return std::ranges::any_of(images, [&](const GridPair& twin) { return fits(twin, puzzle); });
  });
  ASSERT_THAT(expected.size(), testing::AllOf(testing::Gt(0), testing::Lt(all.size() / 2)));

  for (const VectorPath& path : vector_paths()) {
    setenv("WINDOKU_VECTOR", std::string(path.name).c_str(), 1);
    const Kernel kernel = chosen_kernel();
    Pool pool(open);
    for (const CellPermutation& symmetry : symmetries)
      pool.add(kernel, stock.first_block(), clues_of(family.base), symmetry);
    EXPECT_EQ(pool.size(), images.size());
    EXPECT_TRUE(std::ranges::is_permutation(bare_triples(kernel, pool), expected));
    std::vector<CellSet> uncovered = all;
    std::erase_if(uncovered,
                  [&](CellSet singles) { return kernel.covers(pool.blocks(), CellList(singles)); });
    EXPECT_TRUE(uncovered == expected);
  }
  unsetenv("WINDOKU_VECTOR");
}

// Totals alone would not show a part that is there twice while another is missing.
TEST(Parts, HoldAnImageOfEveryPuzzle) {
  for (const char* const pair : {"1", "1...........1", "1..................................1"}) {
    const PuzzleFamily family = {Grid(std::string(pair).append(kCellCount - std::string(pair).size(), '.')),
                                 6};
    const auto symmetries = symmetries_of(family.base, canonical().permutations());
    const std::vector<Part> parts = parts_of(Rules(), family, symmetries);
    std::uint64_t total = 0;
    for (const Part& part : parts) total += part.size() * part.weight;
    EXPECT_EQ(total, binomial(kCellCount - family.base.clue_count(), family.singles));

    Random random(1);
    for (int draw = 0; draw < 20; ++draw) {
      CellSet singles;
      while (singles.size() < family.singles)
        singles |= CellSet{random.pick(kCells)} - family.base.filled_cells();
      EXPECT_TRUE(std::ranges::any_of(symmetries, [&](const CellPermutation& permutation) {
        const CellSet image = image_of(singles, permutation);
        return std::ranges::any_of(parts, [&](const Part& part) { return part.holds(image); });
      }));
    }
  }
}

}  // namespace
}  // namespace windoku::sweep
