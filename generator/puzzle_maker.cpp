#include "windoku/generator/puzzle_maker.hpp"

#include <algorithm>
#include <cassert>
#include <stdexcept>

#include "windoku/generator/digit_search.hpp"
#include "windoku/generator/random_grid.hpp"
#include "windoku/generator/steering.hpp"
#include "windoku/generator/walk.hpp"

namespace windoku {

PuzzleMaker::PuzzleMaker(const Rules& rules, const Request& request, Engine engine)
    : vectors_(vector_search_for(rules)),
      screen_(rules, vectors_),
      sat_(rules),
      judge_(engine == Engine::sat ? static_cast<Search&>(sat_) : screen_),
      request_(with_usual_ranges(request)),
      plan_(rules, request_),
      goal_(screen_, plan_, request_) {
  if (needs_digit_search() && !vectors_)
    throw std::invalid_argument("a pattern of clues needs rules that only forbid repeats");
}

void PuzzleMaker::refuse_if_impossible() {
  refuse_if_unsolvable(judge_, request_);
  refuse_if_lines_can_swap(rules(), plan_.never_given);
  refuse_if_technique_cannot_occur(rules(), request_);

  const Cutoff soon = Cutoff().within(kTimeToRefuse);
  const auto solve_fixed = [&](CellSet cells) {
    return judge_.solve(plan_.fixed_digits.restricted_to(cells), soon);
  };
  const CellSet fixed = plan_.fixed_digits.filled_cells();
  if (fixed.includes(~plan_.never_given) && solve_fixed(~plan_.never_given).status == Status::multiple)
    throw std::invalid_argument("the request fixes every clue, and those clues have several solutions");

  const CellSet kept = fixed & plan_.always_given;
  if (kept.empty()) return;
  const Verdict verdict = solve_fixed(kept);
  if (request_.minimal && verdict.solution) {
    for (const CellSet orbit : orbits_of(request_.symmetry)) {
      if (kept.includes(orbit) && judge_.has_other_solution(verdict.solution->restricted_to(kept - orbit),
                                                            *verdict.solution, orbit, soon) == Answer::no)
        throw std::invalid_argument("no such puzzle is minimal: the clue in " + orbit.first().name() +
                                    " follows from the others that it must have");
    }
  }
  if (verdict.status != Status::unique) return;
  const Miss miss = goal_.miss({*verdict.solution, plan_.always_given}, soon);
  if (miss.part == Miss::Part::too_easy)
    throw std::invalid_argument("the clues that the puzzle must have already make it too easy");
  if (!miss.is_none() && plan_.free_orbits.empty() && !soon.reached())
    throw std::invalid_argument("the request fixes every clue, and that puzzle misses the rest of it");
}

// Fresh grids come first, being cheap and unbiased. If none has a usable count, a walk goes on from them.
std::optional<Draft> PuzzleMaker::attempt(Task& task) {
  constexpr int kGridsBeforeWalking = 16;
  // It may take many grids to find one with the right steps, so the vector search screens those.
  Search& judge = goal_.rates() ? screen_ : judge_;
  std::vector<Draft> starts;
  for (int grids = 0; grids < kGridsBeforeWalking; ++grids) {
    const std::optional<Draft> draft =
        starts.empty() ? fresh_draft(judge, task) : screened_draft(judge, task);
    if (!draft) return std::nullopt;
    if (std::optional<Draft> finished = finish(*draft, task)) return finished;
    if (needs_walk(*draft)) starts.push_back(*draft);
  }
  return starts.size() == kGridsBeforeWalking ? walk_from(starts, task) : std::nullopt;
}

// Gives every clue that the plan allows, then removes down to a count drawn from the allowed ones, or until
// none can go.
std::optional<Draft> PuzzleMaker::fresh_draft(Search& judge, Task& task) {
  const std::optional<Grid> grid = random_grid(screen_, plan_.fixed_digits, task.random, task.cutoff);
  if (!grid) return std::nullopt;
  std::optional<Draft> draft = Draft{*grid, ~plan_.never_given};
  if (needs_digit_search()) draft = make_unique_by_digits(*vectors_, plan_, *grid, task.random, task.cutoff);
  if (!draft) return std::nullopt;
  // More clues make a puzzle easier, so any but the easiest must start from few.
  const bool stops_early = request_.clues && !request_.minimal && goal_.allows_easiest();
  const int floor = stops_early ? task.random.pick(plan_.counts) : 0;
  Remover(judge, *draft, task.cutoff)
      .remove_in_order(plan_.shuffled_orbits(draft->given, task.random), floor);
  return draft;
}

// For a count that most grids miss. They only start the walk, so `judge` is spared all but one that meets it.
std::optional<Draft> PuzzleMaker::screened_draft(Search& judge, Task& task) {
  const Random before = task.random;
  const std::optional<Draft> draft = fresh_draft(screen_, task);
  if (!draft || &judge == &screen_ || needs_walk(*draft)) return draft;
  task.random = before;
  return fresh_draft(judge, task);
}

std::optional<Draft> PuzzleMaker::walk_from(const std::vector<Draft>& starts, Task& task) {
  constexpr int kMostSteps = 20'000;
  if (!canonical_) canonical_.emplace(rules());
  Walk walk(screen_, *vectors_, plan_, *canonical_, task.random, task.cutoff);
  for (const Draft& start : starts) walk.offer(start);
  for (int steps = 0; steps < kMostSteps && !task.cutoff.reached(); ++steps) {
    std::vector<Draft> drafts;
    if (!walk.is_stuck()) {
      drafts = walk.step();
    } else if (const std::optional<Draft> fresh = fresh_draft(screen_, task)) {
      walk.offer(drafts.emplace_back(*fresh));
    }
    for (const Draft& draft : drafts) {
      if (std::optional<Draft> finished = finish(draft, task)) return finished;
    }
  }
  return std::nullopt;
}

std::optional<Draft> PuzzleMaker::finish(Draft draft, Task& task) {
  const auto is_nearest_yet = [&] {
    return task.nearest_clue_count == 0 || plan_.distance_from_counts(draft.given.size()) <
                                               plan_.distance_from_counts(task.nearest_clue_count);
  };
  if (needs_walk(draft) && !is_nearest_yet()) return std::nullopt;
  // Many trials are needed for the steps, and for a count that no walk can reach.
  Search& judge = goal_.rates() || plan_.fixed_digits.is_full() ? screen_ : judge_;
  const Miss miss =
      needs_walk(draft)
          ? goal_.miss(draft, task.cutoff)
          : Steering(judge, vectors_.get(), plan_, goal_, task.random, task.cutoff).steer(draft);
  if (request_.clues && miss.has_right_steps() && is_nearest_yet() && !task.cutoff.reached()) {
    task.nearest_clue_count = draft.given.size();
    if (task.on_progress) task.on_progress(task.nearest_clue_count);
  }
  if (!miss.is_none()) return std::nullopt;
  assert(screen_.has_other_solution(draft.puzzle(), draft.solution, ~draft.given, task.cutoff) !=
         Answer::yes);
  return draft;
}

// Steering adds clues with ease, but sheds them slowly. A walk does better, if it may change the solution.
bool PuzzleMaker::needs_walk(const Draft& draft) const {
  const int clues = draft.given.size();
  const bool is_usable =
      plan_.minimal ? plan_.distance_from_counts(clues) == 0 : clues <= plan_.counts.back();
  return !is_usable && !plan_.fixed_digits.is_full() && vectors_;
}

bool PuzzleMaker::finds_grid(Random& random, const Cutoff& cutoff, int most_restarts) {
  return random_grid(screen_, plan_.fixed_digits, random, cutoff, most_restarts).has_value();
}

bool PuzzleMaker::confirm(const Draft& draft, const Cutoff& cutoff) {
  return &judge_ != &sat_ || confirm_unique(sat_, draft, cutoff);
}

}  // namespace windoku
