#include "windoku/generator/local_search/digit_search.hpp"

#include <stdexcept>

namespace windoku {
namespace {

// Clues that have a solution, and perhaps more.
struct Trial {
  Grid solution;
  CellSet given;
  Count count = {};
  int candidates = 0;  // stands in for a count that is too high to take
};

class DigitSearch {
 public:
  DigitSearch(VectorSearch& search, const ClueLimits& limits, Random& random, const Cutoff& cutoff)
      : search_(search), fixed_(limits.fixed_digits.filled_cells()), random_(random), cutoff_(cutoff) {}

  // Puts another digit in one clue, and frees other clues, one by one, until there is a solution again.
  std::optional<Trial> changed(const Trial& trial) {
    CellSet changeable = trial.given - fixed_;
    if (changeable.empty()) return std::nullopt;
    const Cell cell = random_.pick(changeable);
    Grid clues = trial.solution.restricted_to(trial.given);
    clues.place(cell, random_.pick(~DigitSet{*clues[cell]}));
    changeable.erase(cell);
    while (true) {
      if (const std::optional<Grid> solution = any_solution(clues)) return Trial{*solution, trial.given};
      if (changeable.empty()) return std::nullopt;
      const Cell freed = random_.pick(changeable);
      clues.clear(freed);
      changeable.erase(freed);
    }
  }

  // Leaves the count at 0 if there are over `most_candidates`.
  void count_up_to(std::uint64_t limit, Trial& trial, int most_candidates = kCellCount * kSide) {
    SearchNode node;
    if (!search_.open(trial.solution.restricted_to(trial.given), node))
      throw std::logic_error("a trial has lost its solution");
    for (const LayoutList& list : node.lists) trial.candidates += list.in_some.size();
    if (trial.candidates <= most_candidates) trial.count = search_.explore(node, {limit, kBudget, cutoff_});
  }

 private:
  static constexpr std::uint64_t kBudget = 500;

  std::optional<Grid> any_solution(const Grid& clues) {
    std::optional<Grid> found;
    const SolutionVisitor keep = [&found](const Grid& solution) { found = solution; };
    SearchNode node;
    if (search_.open(clues, node)) search_.explore(node, {1, kBudget, cutoff_, &keep});
    return found;
  }

  VectorSearch& search_;
  CellSet fixed_;
  Random& random_;
  const Cutoff& cutoff_;
};

// The only way from a Trial to a Draft.
std::optional<Draft> draft_if_unique(const Trial& trial) {
  if (trial.count.status() != Status::unique) return std::nullopt;
  return Draft{trial.solution, trial.given};
}

}  // namespace

std::optional<Draft> make_unique_by_digits(VectorSearch& search, const ClueLimits& limits, const Grid& grid,
                                           Random& random, const Cutoff& cutoff) {
  constexpr std::uint64_t kMostCounted = 1000;
  constexpr int kMostChanges = 20'000;
  constexpr int kOneSetbackIn = 3;
  constexpr int kCandidatesInASetback = 4;
  DigitSearch digits(search, limits, random, cutoff);
  Trial trial{grid, ~limits.never_given};
  digits.count_up_to(kMostCounted, trial);
  for (int changes = 0; changes < kMostChanges && !draft_if_unique(trial) && !cutoff.reached(); ++changes) {
    std::optional<Trial> next = digits.changed(trial);
    if (!next) continue;
    std::uint64_t most = trial.count.solutions;
    int most_candidates = trial.candidates;
    while (random.below(kOneSetbackIn) == 0) {
      most += most / 2 + 1;
      most_candidates += kCandidatesInASetback;
    }
    if (trial.count.is_exact) {
      digits.count_up_to(std::min(most + 1, kMostCounted), *next);
      if (next->count.is_exact) trial = *next;
    } else {
      digits.count_up_to(kMostCounted, *next, most_candidates);
      if (next->candidates <= most_candidates) trial = *next;
    }
  }
  return draft_if_unique(trial);
}

std::optional<Draft> with_other_digits(VectorSearch& search, const ClueLimits& limits, const Draft& draft,
                                       Random& random, const Cutoff& cutoff) {
  DigitSearch digits(search, limits, random, cutoff);
  std::optional<Trial> next = digits.changed({draft.solution, draft.given});
  if (!next) return std::nullopt;
  digits.count_up_to(2, *next);
  return draft_if_unique(*next);
}

}  // namespace windoku
