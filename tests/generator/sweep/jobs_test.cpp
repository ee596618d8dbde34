#include "windoku/generator/sweep/jobs.hpp"

#include <gmock/gmock.h>

#include <iostream>
#include <sstream>

#include "windoku/generator/sweep/base_jobs.hpp"
#include "windoku/generator/sweep/ledger.hpp"
#include "windoku/generator/sweep/pattern_jobs.hpp"
#include "windoku/puzzle/rules_builder.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::sweep {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Jobs, CountThePuzzlesWithTenClues) {
  const BaseJobs jobs(Rules(), 10);
  std::vector<std::uint64_t> counts;
  for (std::size_t kind = 0; kind < jobs.kind_count(); ++kind) counts.push_back(jobs.puzzle_count(kind));
  EXPECT_THAT(counts, ElementsAre(584'036'427'586'920, 74'131'773'487'200, 59'378'071'098'060));
}

TEST(Jobs, HoldEveryPuzzleWithOnePairOnce) {
  const BaseJobs jobs(Rules(), 9);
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

// Above the minimum, a whole part has so many finds that CaDiCaL takes minutes to confirm them.
Part cut_down(Part part, CellSet singles, const Scope& scope) {
  if (scope.clues == clue_record(scope.rules).value().fewest_known) return part;
  while (part.size() > 300'000) part.open.erase((part.open - singles).first());
  return part;
}

// The part of `job` that holds an image of the puzzle.
std::optional<BaseWork> work_holding(const Grid& puzzle, const BaseJobs& jobs, int job,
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
        if (part.holds(singles)) return BaseWork{base_work.family, {cut_down(part, singles, jobs.scope())}};
      }
    }
  }
  return std::nullopt;
}

// Does the job that holds the puzzle or, as one of bases may have very many finds, its part that does.
void expect_found(const Grid& puzzle, const Jobs& jobs, Sweeper& sweeper) {
  const Canonicalizer canonical(jobs.scope().rules);
  std::set<Grid> forms;
  const auto keep = [&](const Grid& find) {
    EXPECT_TRUE(has_symmetry(find.filled_cells(), jobs.scope().symmetry));
    forms.insert(canonical(find));
  };
  int job = 0;
  if (const auto* bases = dynamic_cast<const BaseJobs*>(&jobs)) {
    job = bases->job_of(puzzle);
    std::optional<BaseWork> work = work_holding(puzzle, *bases, job, canonical);
    while (!work)
      work = work_holding(puzzle, *bases, ++job, canonical);  // a later slice; past the last job it throws
    EXPECT_TRUE(sweeper.sweep(work->family, work->parts, keep));
  } else {
    job = dynamic_cast<const PatternJobs&>(jobs).job_of(puzzle);
    EXPECT_TRUE(jobs.run(job, sweeper, keep, {}));
  }
  EXPECT_THAT(forms, testing::Contains(canonical(puzzle)));
  std::cout << jobs.scope().rules.name() << ", " << jobs.kind_name(jobs.kind_of(job)) << ", job " << job
            << ": " << forms.size() << " found" << std::endl;
}

std::size_t known_puzzles_to_try(std::size_t quick_share) {
  const char* const wanted = std::getenv("WINDOKU_SWEPT_PUZZLES");
  return wanted != nullptr ? std::stoul(wanted) : quick_share;
}

TEST(Jobs, FindKnownPuzzlesWithElevenClues) {
  const BaseJobs jobs(Rules(), 11);
  Sweeper sweeper{Rules()};
  for (const test::Sample& sample : test::samples("eleven.txt", known_puzzles_to_try(2)))
    expect_found(sample.puzzle, jobs, sweeper);
}

// The first is a quick one. The others are for the published sweeps.
TEST(Jobs, FindKnownPuzzlesUnderOtherRulesAndSymmetries) {
  for (const auto& [puzzle, fields] : test::samples("sweep-controls.tsv", known_puzzles_to_try(1))) {
    const Rules rules = parse_rules(fields.at(0));
    const Symmetry symmetry =
        *std::ranges::find(kSymmetries, fields.at(1), [](Symmetry each) { return name_of(each); });
    Sweeper sweeper(rules);
    expect_found(puzzle, *jobs_for({rules, puzzle.clue_count(), symmetry}), sweeper);
  }
}

class LedgerOfTen : public testing::Test {
 protected:
  // Made up: the first job of each kind claims all its puzzles.
  [[nodiscard]] Entry entry_for(int job) const {
    Entry entry{.job = job, .milliseconds = 5};
    const bool is_first = job == 0 || jobs.kind_of(job - 1) != jobs.kind_of(job);
    entry.tally.puzzles[by_twin] = is_first ? jobs.puzzle_count(jobs.kind_of(job)) : 0;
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

  BaseJobs jobs{Rules(), 10};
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

TEST_F(LedgerOfTen, MergesTwoRunsOfAJobOnlyIfTheyAgreeOnWhatTwinsCannotChange) {
  const auto with_one_more = [&](Way way) {
    Entry entry = entry_for(0);
    --entry.tally.puzzles[by_twin];
    ++entry.tally.puzzles[way];
    return entry;
  };
  ledger.add(entry_for(0));
  EXPECT_NO_THROW(ledger.add(with_one_more(as_multiple)));
  for (const Way way : {by_free_swap, as_none, as_unique})
    EXPECT_THROW(ledger.add(with_one_more(way)), std::invalid_argument);
}

TEST_F(LedgerOfTen, EstimatesEachKindByItsOwnJobs) {
  const std::vector<int> due = {2, 2681, 3000};  // one of each kind
  EXPECT_FALSE(ledger.seconds_for(due));
  ledger.add({.job = 0, .milliseconds = 1000});
  ledger.add({.job = 1, .milliseconds = 3000});
  ledger.add({.job = 2680, .milliseconds = 11'000});
  EXPECT_EQ(ledger.seconds_for(due), 2 + 11 + 5);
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
  const BaseJobs eight(Rules(), 8);
  EXPECT_THROW(read(Ledger(eight).line_of({})), std::invalid_argument);
}

}  // namespace
}  // namespace windoku::sweep
