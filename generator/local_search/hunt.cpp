#include "windoku/generator/local_search/hunt.hpp"

#include "windoku/generator/random_grid.hpp"
#include "windoku/generator/request/refusals.hpp"

namespace windoku {

Hunt::Hunt(const Rules& rules, int clues, std::uint64_t goal, std::function<void(const Grid&)> on_find)
    : rules_(rules),
      limits_(rules, {.clues = ClueRange{clues, clues}}),
      canonical_(rules),
      goal_(goal),
      on_find_(std::move(on_find)) {
  HybridSearch search(rules, std::make_shared<VectorSearch>(rules));  // which refuses what no walk can model
  refuse_if_unsolvable(search, {}, limits_);
}

void Hunt::add_collected(const Grid& puzzle) {
  const bool is_new = known_.insert(canonical_(puzzle).fingerprint()).second;
  if (is_new && puzzle.clue_count() == limits_.counts.front()) ++collected_;
  add_start(puzzle);
}

// Reservoir sampling.
void Hunt::add_start(const Grid& puzzle) {
  constexpr std::size_t kMostStarts = 50'000;
  const auto place = static_cast<std::size_t>(sampler_.below(++starts_offered_));
  if (starts_.size() < kMostStarts) {
    starts_.push_back(puzzle);
  } else if (place < kMostStarts) {
    starts_[place] = puzzle;
  }
}

void Hunt::run(std::uint64_t seed, int hunter, int hunters, const Cutoff& cutoff) {
  // A run that goes on from a longer file takes other paths, even with the same seed.
  Random random(seed + Random::mix(starts_offered_), hunter);
  const auto vectors = std::make_shared<VectorSearch>(rules_);
  HybridSearch search(rules_, vectors);
  SatSearch sat(rules_);
  ClueCountSearch exchanges(search, *vectors, limits_, canonical_, random, cutoff);
  const auto is_over = [&] { return cutoff.reached() || collected_ >= goal_; };

  for (std::size_t index = hunter; index < starts_.size() && !is_over(); index += hunters) {
    const Verdict verdict = search.solve(starts_[index], cutoff);
    if (verdict.status == Status::unique) exchanges.offer({*verdict.solution, starts_[index].filled_cells()});
  }
  // Fresh grids keep coming in, so that the walk also finds regions that are cut off from its own.
  constexpr int kStepsPerFreshGrid = 16;
  for (std::uint64_t steps = 1; !is_over(); ++steps) {
    if (exchanges.is_stuck() || steps % kStepsPerFreshGrid == 0) {
      const std::optional<Grid> grid = random_grid(search, {}, random, cutoff);
      if (!grid) return;
      Draft draft{*grid, CellSet::all()};
      Remover(search, draft, cutoff)
          .remove_in_order(limits_.shuffled_orbits(draft.given, random), limits_.counts.front());
      if (exchanges.offer(draft)) consider(sat, draft, cutoff);
    } else {
      for (const Draft& draft : exchanges.step()) consider(sat, draft, cutoff);
    }
  }
}

void Hunt::consider(SatSearch& sat, const Draft& draft, const Cutoff& cutoff) {
  const int clues = draft.given.size();
  if (fewest_clues_ == 0 || clues < fewest_clues_) fewest_clues_ = clues;
  const bool on_target = clues == limits_.counts.front();
  const std::optional<ClueRecord> record = clue_record(rules_);
  const bool breaks_record = record && clues < record->fewest_known;
  if (!on_target && !breaks_record) return;

  const std::uint64_t fingerprint = canonical_(draft.puzzle()).fingerprint();
  std::unique_lock lock(mutex_);
  if (known_.contains(fingerprint)) return;
  lock.unlock();
  if (!confirm_unique(sat, draft, cutoff)) return;
  lock.lock();
  if (collected_ >= goal_ || !known_.insert(fingerprint).second) return;
  on_find_(draft.puzzle());
  if (on_target) ++collected_;
}

}  // namespace windoku
