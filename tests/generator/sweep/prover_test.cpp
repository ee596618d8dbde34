// The program against tests/prover/.
#include <gmock/gmock.h>

#include "windoku/generator/sweep/base_jobs.hpp"
#include "windoku/generator/sweep/ledger.hpp"
#include "windoku/generator/sweep/pattern_jobs.hpp"
#include "windoku/puzzle/rules_builder.hpp"
#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku::sweep {
namespace {

using testing::HasSubstr;

Entry entry_of(const Jobs& jobs, int job, const Tuning& tuning = {}) {
  Entry entry{.job = job};
  Sweeper sweeper(jobs.scope().rules, tuning);
  entry.tally = *jobs.run(job, sweeper, [&](const Grid& find) { entry.finds.insert(find); }, {});
  return entry;
}

test::Finished proved_again(const Jobs& jobs, const Entry& entry) {
  return test::Shell().run("prover " + jobs.scope().rules.name(), Ledger(jobs).line_of(entry) + '\n');
}

// Job 2645 is a short one.
TEST(SecondProver, CatchesAKernelThatSkipsPuzzlesThoughTheTotalIsRight) {
  const BaseJobs jobs(Rules(), 10);
  Tuning broken;
  broken.kernel.list_bare = [](const Block& block, std::span<const Cell> cells, Triple* bare) {
    const std::size_t count = chosen_kernel().list_bare(block, cells, bare);
    return count - static_cast<std::size_t>(count > 0);
  };
  const Entry sound = entry_of(jobs, 2645);
  const Entry skipping = entry_of(jobs, 2645, broken);
  EXPECT_EQ(skipping.tally.total(), sound.tally.total());

  const test::Finished proof = proved_again(jobs, skipping);
  EXPECT_EQ(proof.exit, 1);
  EXPECT_THAT(proof.out, HasSubstr("job 2645 2+2+6x1 DIFFERS"));
  EXPECT_THAT(proof.out, HasSubstr(" " + std::to_string(sound.tally.puzzles[as_none]) + " none"));
  EXPECT_EQ(sound.tally.puzzles[as_none], 729'976);  // as published
}

TEST(SecondProver, AgreesOnASymmetricJobAndMissesAFindThatWasDropped) {
  const test::Sample control = test::samples("sweep-controls.tsv", 1).front();
  const PatternJobs jobs({parse_rules(control.fields.front()), control.puzzle.clue_count(),
                          symmetry_of(control.puzzle.filled_cells())});
  Entry entry = entry_of(jobs, jobs.job_of(control.puzzle));
  ASSERT_FALSE(entry.finds.empty());
  EXPECT_THAT(proved_again(jobs, entry).out, HasSubstr("1 of 1 jobs agree"));
  entry.finds.erase(entry.finds.begin());
  EXPECT_THAT(proved_again(jobs, entry).out, HasSubstr("DIFFERS"));
}

TEST(SecondProver, AgreesOnAWholeSymmetricSweepWithSwaps) {
  const PatternJobs jobs({Rules(Variant::windoku_x), 9, Symmetry::rotate90});
  const Entry entry = entry_of(jobs, 0);
  EXPECT_EQ(entry.tally.total(), jobs.puzzle_count(0));
  for (const Way way : {by_twin, by_free_swap, as_multiple, as_none}) EXPECT_GT(entry.tally.puzzles[way], 0);
  EXPECT_EQ(proved_again(jobs, entry).exit, 0);
}

}  // namespace
}  // namespace windoku::sweep
