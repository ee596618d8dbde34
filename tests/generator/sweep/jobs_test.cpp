#include "windoku/generator/sweep/jobs.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "windoku/generator/sweep/ledger.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::sweep {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Jobs, CountThePuzzlesWithTenClues) {
  const Jobs jobs(Rules(), 10);
  std::vector<std::uint64_t> counts;
  for (const Kind& kind : jobs.kinds()) counts.push_back(jobs.puzzle_count(kind));
  EXPECT_THAT(counts, ElementsAre(584'036'427'586'920, 74'131'773'487'200, 59'378'071'098'060));
}

TEST(Jobs, HoldEveryPuzzleWithOnePairOnce) {
  const Jobs jobs(Rules(), 9);
  std::uint64_t total = 0;
  int bases = 0;
  for (int job = 0; jobs.kind_of(job) == 0; ++job) {
    for (const Grid& base : jobs.bases_of(job)) {
      ++bases;
      for (const Part& part : jobs.work_for(job, base).parts) total += part.size() * part.weight;
    }
  }
  EXPECT_EQ(bases, 67);
  EXPECT_EQ(total, 2276 * binomial(79, 7));
}

// The part of `job` that holds an image of the puzzle.
std::optional<BaseWork> work_holding(const Grid& puzzle, const Jobs& jobs, int job,
                                     const Canonicalizer& canonical) {
  const Grid own_base = PuzzleFamily::of(puzzle).base;
  for (const Grid& base : jobs.bases_of(job)) {
    if (canonical(base) != canonical(own_base)) continue;
    const BaseWork base_work = jobs.work_for(job, base);
    for (const CellPermutation& permutation : canonical.permutations()) {
      const Grid image = permuted(puzzle, permutation);
      const CellSet singles = image.filled_cells() - base.filled_cells();
      if (PuzzleFamily::of(image).base.filled_cells() != base.filled_cells()) continue;
      if (canonical(base_work.family.puzzle(singles)) != canonical(puzzle)) continue;
      for (const Part& part : base_work.parts) {
        if (part.holds(singles)) return BaseWork{base_work.family, {part}};
      }
    }
  }
  return std::nullopt;
}

TEST(Jobs, FindKnownPuzzlesWithElevenClues) {
  const char* const wanted = std::getenv("WINDOKU_SWEPT_PUZZLES");
  const Jobs jobs(Rules(), 11);
  const Canonicalizer canonical{Rules()};
  Sweeper sweeper{Rules()};
  for (const test::Sample& sample : test::samples("eleven.txt", wanted != nullptr ? std::stoul(wanted) : 2)) {
    const std::optional<BaseWork> base_work =
        work_holding(sample.puzzle, jobs, jobs.job_of(sample.puzzle), canonical);
    ASSERT_TRUE(base_work) << sample.puzzle.to_string();
    std::vector<Grid> forms;
    EXPECT_TRUE(sweeper.sweep(base_work->family, base_work->parts,
                              [&](const Grid& find) { forms.push_back(canonical(find)); }));
    EXPECT_THAT(forms, testing::Contains(canonical(sample.puzzle)));
  }
}

class LedgerOfTen : public testing::Test {
 protected:
  // Made up: the first job of each kind claims all its puzzles.
  [[nodiscard]] Entry entry_for(int job) const {
    Entry entry{.job = job, .milliseconds = 5};
    const bool is_first = job == 0 || jobs.kind_of(job - 1) != jobs.kind_of(job);
    entry.tally.puzzles[by_twin] = is_first ? jobs.puzzle_count(jobs.kinds()[jobs.kind_of(job)]) : 0;
    return entry;
  }
  [[nodiscard]] std::string lines_from(int first) const {
    std::string text;
    for (int job = first; job < jobs.count(); ++job) text += ledger.line_of(entry_for(job)) + '\n';
    return text;
  }
  std::vector<int> read(const std::string& text) {
    std::istringstream lines(text);
    return ledger.read(lines);
  }

  Jobs jobs{Rules(), 10};
  Ledger ledger{jobs};
};

TEST_F(LedgerOfTen, GivesAVerdictOnlyWhenWholeAndCountsARepeatedJobOnce) {
  EXPECT_THAT(read(std::string(Ledger::heading()) + "\r\n\n" + lines_from(1)), IsEmpty());
  EXPECT_THAT(ledger.missing_jobs(), ElementsAre(0));
  EXPECT_FALSE(ledger.verdict());
  EXPECT_THAT(read(lines_from(0)), IsEmpty());
  EXPECT_THAT(ledger.verdict(), testing::Optional(IsEmpty()));
}

TEST_F(LedgerOfTen, KeepsFindsAndRefusesTotalsThatDoNotAddUp) {
  Entry entry = entry_for(0);
  entry.tally.puzzles[as_unique] = 1;
  entry.finds = {Grid(test::puzzle_text), Grid(test::solution_text)};
  EXPECT_THAT(read(ledger.line_of(entry) + '\n' + lines_from(1)), IsEmpty());
  EXPECT_EQ(ledger.accounts().front().finds, entry.finds);
  EXPECT_THROW((void)ledger.verdict(), std::logic_error);
  EXPECT_THROW(read(lines_from(0)), std::invalid_argument);  // job 0 again, with another total
}

TEST_F(LedgerOfTen, NamesALineWithAnyCharacterChangedOrCutOff) {
  const std::string line = ledger.line_of(entry_for(0));
  for (std::size_t at = 1; at < line.size(); ++at) {
    std::string changed = line;
    changed[at] = line[at] == '1' ? '2' : '1';
    EXPECT_THAT(read(changed + '\n' + line.substr(0, at)), ElementsAre(1, 2));
    EXPECT_TRUE(ledger.is_torn(line.substr(0, at)));
  }
  EXPECT_FALSE(ledger.is_torn(line));
  EXPECT_EQ(ledger.missing_jobs().size(), jobs.count());
}

TEST_F(LedgerOfTen, RefusesAnotherSweep) {
  const Jobs eight(Rules(), 8);
  EXPECT_THROW(read(Ledger(eight).line_of({})), std::invalid_argument);
}

}  // namespace
}  // namespace windoku::sweep
