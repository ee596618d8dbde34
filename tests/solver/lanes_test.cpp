#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <map>

#include "windoku/generator/generator.hpp"
#include "windoku/solver/vector/lane_plan.hpp"
#include "windoku/solver/vector/lane_queue.hpp"
#include "windoku/solver/vector/paths.hpp"
#include "windoku/tests/support/random_rules.hpp"
#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

// Each minimal puzzle, and then some of its neighbours: short of clues, or with one changed or added.
std::vector<Grid> mixed_batch(Generator& generator, std::size_t size, Random& random) {
  std::vector<Grid> batch;
  Generated made;
  while (batch.size() < size) {
    const std::size_t kind = batch.size() % 8;
    if (kind == 0) made = generator.generate(11, random.next());
    Grid& puzzle = batch.emplace_back(*made.puzzle);
    const Cell cell = random.pick(kCells);
    if (kind == 1 || kind == 2 || kind == 3) puzzle.clear(random.pick(puzzle.filled_cells()));
    if (kind == 2 || kind == 4) puzzle.place(cell, *made.solution[cell]);
    if (kind == 3) puzzle.clear(random.pick(puzzle.filled_cells()));
    if (kind == 5) puzzle.place(random.pick(puzzle.filled_cells()), random.pick(kDigits));
    if (kind >= 6) puzzle.place(cell, random.pick(kDigits));
  }
  random.shuffle(batch);
  return batch;
}

testing::AssertionResult agrees(const Verdict& verdict, const Verdict& expected, const Rules& rules,
                                const Grid& puzzle) {
  const auto is_answer = [&](const std::optional<Grid>& grid) {
    return grid && rules.is_solution(*grid) && Puzzle(puzzle).admits(*grid);
  };
  const bool has_right_grids = expected.status == Status::multiple
                                   ? is_answer(verdict.solution) && is_answer(verdict.second_solution) &&
                                         verdict.solution != verdict.second_solution
                                   : verdict.solution == expected.solution && !verdict.second_solution;
  if (verdict.status == expected.status && has_right_grids) return testing::AssertionSuccess();
  return testing::AssertionFailure() << rules.name() << ' ' << puzzle.to_string() << ": "
                                     << name_of(verdict.status) << ", not " << name_of(expected.status);
}

std::vector<Verdict> one_by_one(Solver& solver, const std::vector<Grid>& batch) {
  std::vector<Verdict> verdicts;
  verdicts.reserve(batch.size());
  for (const Grid& puzzle : batch) verdicts.push_back(solver.solve(puzzle));
  return verdicts;
}

// The kernels alone, with no other search to make up for them. Counts their verdicts.
void check_every_path(const Rules& rules, const std::vector<Grid>& batch,
                      const std::vector<Verdict>& expected, std::map<Status, std::size_t>& counts) {
  for (const VectorPath& path : vector_paths()) {
    std::vector<Verdict> verdicts(batch.size());
    PuzzleQueue queue(batch, verdicts);
    path.solve_in_lanes(LanePlan(rules), queue, {});
    for (std::size_t at = 0; at < batch.size(); ++at) {
      ++counts[verdicts[at].status];
      if (verdicts[at].status == Status::unknown) continue;
      ASSERT_TRUE(agrees(verdicts[at], expected[at], rules, batch[at])) << path.name;
    }
  }
}

void check_against_yardstick(const Rules& rules, const std::vector<Grid>& batch,
                             const std::vector<Verdict>& verdicts) {
  std::string text;
  std::string said;
  for (std::size_t at = 0; at < batch.size(); ++at) {
    (text += batch[at].to_string()) += '\n';
    said += name_of(verdicts[at].status);
    if (verdicts[at].status == Status::unique) (said += ' ') += verdicts[at].solution->to_string();
    said += '\n';
  }
  ASSERT_TRUE(test::Shell().run("yardstick check " + rules.name(), text).out == said) << rules.name();
}

// WINDOKU_LANE_PUZZLES=10000000 gives the full run.
TEST(Lanes, AgreeWithTheSingleSearchAndTheYardstickInBatchesOfAnySize) {
  // Around the fewest busy lanes, the smallest batch, each vector's width, and a slice.
  constexpr auto kSizes =
      std::to_array<std::size_t>({0,   1,   21,  22,  43,   127,  128,  129,  257,  513,   42,
                                  255, 256, 511, 512, 1000, 8191, 8192, 8193, 8320, 20'011});
  const char* const wanted = std::getenv("WINDOKU_LANE_PUZZLES");
  const std::size_t total = wanted != nullptr ? std::stoul(wanted) : 1200;
  std::map<Status, std::size_t> counts;
  std::size_t done = 0;
  for (std::size_t round = 0; done < total; ++round) {
    Random random(3, round);
    const Rules rules(round % 2 == 1 ? Variant::windoku : kVariants.at(round / 2 % kVariants.size()));
    Generator generator(rules, {}, Engine::hybrid);
    Solver solver(rules, Engine::hybrid);
    const std::vector<Grid> batch = mixed_batch(generator, kSizes.at(round % kSizes.size()), random);
    const std::vector<Verdict> expected = one_by_one(solver, batch);
    ASSERT_NO_FATAL_FAILURE(check_against_yardstick(rules, batch, expected));
    ASSERT_NO_FATAL_FAILURE(check_every_path(rules, batch, expected, counts));
    const std::vector<Verdict> verdicts = solver.solve_all(batch);
    ASSERT_EQ(verdicts.size(), batch.size());
    for (std::size_t at = 0; at < batch.size(); ++at)
      ASSERT_TRUE(agrees(verdicts[at], expected[at], rules, batch[at]));
    done += batch.size();
  }
  for (const Status status : {Status::unique, Status::multiple, Status::none})
    EXPECT_GT(counts[status], done / 8);
  for (const auto& [status, count] : counts)
    RecordProperty(std::string(name_of(status)), std::to_string(count));
}

TEST(Lanes, KeepEveryHouseOfAnyRules) {
  std::map<Status, std::size_t> counts;
  for (int seed = 0; seed < 16; ++seed) {
    Random random(5, seed);
    const auto [rules, solution] = test::random_rules(random);
    std::vector<Grid> batch;
    for (int number = 0; number < 130; ++number) {
      // A grid that is right but for the extra houses shows a house that is left out.
      Grid puzzle = test::random_puzzle(number % 5 == 0 ? Grid(test::solution_text) : solution,
                                        number % 10 == 0 ? kCellCount : 18 + random.below(16), 0, random)
                        .clues;
      batch.push_back(puzzle);
    }
    Solver solver(seed % 2 == 0 ? rules : rules.without_hidden_windows(), Engine::hybrid);
    const std::vector<Verdict> expected = one_by_one(solver, batch);
    if (LanePlan::fits(rules)) check_every_path(rules, batch, expected, counts);
    const std::vector<Verdict> verdicts = solver.solve_all(batch);
    for (std::size_t at = 0; at < batch.size(); ++at)
      ASSERT_TRUE(agrees(verdicts[at], expected[at], rules, batch[at]));
  }
  for (const Status status : {Status::unique, Status::multiple, Status::none})
    EXPECT_GT(counts[status], 100U);
}

TEST(Lanes, FindTheBandsInTheHouses) {
  const auto shape_of = [](std::string_view name) {
    const LanePlan plan(parse_rules(name).without_hidden_windows());
    return fmt::format("{} bands, {} houses", plan.bands.size(), plan.houses.size());
  };
  EXPECT_EQ(shape_of("classic"), "6 bands, 9 houses");
  EXPECT_EQ(shape_of("windoku"), "12 bands, 9 houses");
  EXPECT_EQ(shape_of("windoku-x"), "12 bands, 11 houses");
  EXPECT_EQ(shape_of("disjoint"), "12 bands, 9 houses");
  EXPECT_FALSE(LanePlan::fits(parse_rules("anti-king")));
  EXPECT_FALSE(LanePlan::fits(parse_rules("windoku+thermo:r1c1r1c2")));
}

TEST(Lanes, LeaveSparseAndHardPuzzlesToTheSingleSearch) {
  std::vector<Grid> batch(3, Grid());
  for (const char* const name : {"sparse.txt", "hard.txt"}) {
    for (const test::Sample& sample : test::samples(name, 100)) batch.push_back(sample.puzzle);
  }
  Solver solver(Rules(), Engine::hybrid);
  const std::vector<Verdict> expected = one_by_one(solver, batch);
  std::map<Status, std::size_t> counts;
  check_every_path(Rules(), batch, expected, counts);
  const std::vector<Verdict> verdicts = solver.solve_all(batch);
  for (std::size_t at = 0; at < batch.size(); ++at)
    ASSERT_TRUE(agrees(verdicts[at], expected[at], Rules(), batch[at]));
}

TEST(Lanes, SayUnknownWhereverTheyAreCutOff) {
  std::vector<Grid> batch;
  for (test::Sample sample : test::samples("minimal.txt", 300)) {
    if (batch.size() % 2 == 0) sample.puzzle.clear(sample.puzzle.filled_cells().first());
    batch.push_back(sample.puzzle);
  }
  Solver solver(Rules(), Engine::hybrid);
  const std::vector<Verdict> expected = one_by_one(solver, batch);
  for (const int looks : {0, 1, 6, 12, 24}) {
    std::stop_source stop;
    int left = looks;
    const std::function<void()> heartbeat = [&] {
      if (left-- == 0) stop.request_stop();
    };
    const std::vector<Verdict> verdicts =
        Solver(Rules(), Engine::hybrid).solve_all(batch, {.stop = stop.get_token(), .heartbeat = &heartbeat});
    std::size_t unknown = 0;
    for (std::size_t at = 0; at < batch.size(); ++at) {
      const bool is_unknown = verdicts[at].status == Status::unknown;
      unknown += is_unknown ? 1 : 0;
      ASSERT_TRUE(agrees(verdicts[at], is_unknown ? Verdict() : expected[at], Rules(), batch[at]));
    }
    EXPECT_GT(unknown, 0U);
    EXPECT_TRUE(looks < 12 || unknown < batch.size());
  }
  EXPECT_EQ(Solver().solve_all(std::span(batch).first(2)).back().solution, expected[1].solution);
}

TEST(Lanes, ChangeNoPuzzleThatTheyPrepare) {
  constexpr std::uint64_t kFirst = 5;
  constexpr std::uint64_t kCount = 135;
  const auto check = [](const Rules& rules, const Request& request, const Cutoff& cutoff) {
    Generator prepared(rules, request, Engine::hybrid);
    Generator plain(rules, request, Engine::hybrid);
    prepared.prepare(9, kFirst, kCount, cutoff);
    EXPECT_EQ(prepared.generate(8, kFirst).puzzle, plain.generate(8, kFirst).puzzle);
    for (std::uint64_t number = kFirst - 1; number <= kFirst + kCount; ++number)
      ASSERT_EQ(prepared.generate(9, number).puzzle, plain.generate(9, number).puzzle)
          << rules.name() << number;
  };
  check(Rules(), {}, {});
  check(Rules(), {.symmetry = Symmetry::rotate180}, {});
  check(Rules(Variant::x), {.clues = ClueRange{24, 30}}, {});

  std::stop_source stop;
  int looks = 300;
  const std::function<void()> heartbeat = [&] {
    if (--looks == 0) stop.request_stop();
  };
  check(Rules(), {}, {.stop = stop.get_token(), .heartbeat = &heartbeat});
  EXPECT_TRUE(stop.stop_requested());
}

}  // namespace
}  // namespace windoku
