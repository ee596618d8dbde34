#include "windoku/generator/puzzle_maker.hpp"

#include <algorithm>
#include <cassert>
#include <deque>
#include <stdexcept>
#include <utility>

#include "windoku/generator/figures/figure_maker.hpp"
#include "windoku/generator/local_search/clue_count_search.hpp"
#include "windoku/generator/local_search/digit_search.hpp"
#include "windoku/generator/local_search/hill_climb.hpp"
#include "windoku/generator/random_grid.hpp"

namespace windoku {

PuzzleMaker::PuzzleMaker(const Rules& rules, const Request& request, Engine engine)
    : rules_(rules),
      sat_(rules_for_grids(rules, request)),
      vectors_(vector_search_for(sat_.rules())),
      screen_(sat_.rules(), vectors_),
      judge_(engine == Engine::sat ? static_cast<Search&>(sat_) : screen_),
      request_(with_usual_ranges(rules, request)),
      limits_(rules, request_),
      scorer_(screen_, limits_, request_) {
  if (needs_digit_search() && !vectors_ && !draws_figures(request))
    throw std::invalid_argument("a pattern of clues cannot be fitted to figures that the rules state");
}

std::optional<Draft> PuzzleMaker::draft_with_figures(Making& making) {
  FigureMaker maker(rules_, screen_, limits_, request_, making.random, making.cutoff);
  const bool is_made = maker.attempt();
  figure_calls_ += maker.sat_calls();
  if (!is_made) return std::nullopt;
  making.own_rules = maker.rules();
  return maker.draft();
}

// Gives every clue that the limits allow, to be removed down to a count drawn from the allowed ones, or until
// none can go.
std::optional<RemovalPlan> PuzzleMaker::plan_removal(Random& random, const Cutoff& cutoff) {
  const std::optional<Grid> grid = random_grid(screen_, limits_.fixed_digits, random, cutoff);
  if (!grid) return std::nullopt;
  std::optional<Draft> draft = Draft{*grid, ~limits_.never_given};
  if (needs_digit_search()) draft = make_unique_by_digits(*vectors_, limits_, *grid, random, cutoff);
  if (!draft) return std::nullopt;
  // More clues make a puzzle easier, so any but the easiest must start from few.
  const bool stops_early = request_.clues && !request_.minimal && scorer_.allows_easiest();
  const int floor = stops_early ? random.pick(limits_.counts) : 0;
  return RemovalPlan{*draft, limits_.shuffled_orbits(draft->given, random), floor};
}

std::optional<Draft> PuzzleMaker::fresh_draft(Search& judge, Making& making) {
  if (making.first_draft) return std::exchange(making.first_draft, std::nullopt);
  std::optional<RemovalPlan> plan = plan_removal(making.random, making.cutoff);
  if (!plan) return std::nullopt;
  Remover(judge, plan->draft, making.cutoff).remove_in_order(plan->orbits, plan->floor);
  return plan->draft;
}

std::vector<Draft> PuzzleMaker::first_drafts(std::span<Random> randoms, const Cutoff& cutoff) {
  if (&judge_ != &screen_ || draws_figures(request_) || needs_digit_search()) return {};
  std::deque<StepwiseRemoval> removals;
  std::vector<Inquiry*> inquiries;
  for (Random& random : randoms) {
    std::optional<RemovalPlan> plan = plan_removal(random, cutoff);
    if (!plan) return {};
    inquiries.push_back(&removals.emplace_back(screen_, std::move(*plan), cutoff));
  }
  screen_.pursue_all(inquiries, cutoff);
  std::vector<Draft> drafts;
  if (!cutoff.reached())
    std::ranges::transform(removals, std::back_inserter(drafts), &StepwiseRemoval::draft);
  return drafts;
}

// Fresh grids come first, being cheap and unbiased. If none has a usable count, clue exchange goes on from
// them.
std::optional<Draft> PuzzleMaker::attempt(Making& making) {
  if (draws_figures(request_)) return draft_with_figures(making);
  if (std::optional<Draft> draft = extreme_by_chance(making)) return draft;
  constexpr int kGridsBeforeWalking = 16;
  // It may take many grids to find one with the right steps, so the vector search screens those.
  Search& judge = scorer_.rates() ? screen_ : judge_;
  std::vector<Draft> starts;
  for (int grids = 0; grids < kGridsBeforeWalking; ++grids) {
    const std::optional<Draft> draft =
        starts.empty() ? fresh_draft(judge, making) : screened_draft(judge, making);
    if (!draft) return std::nullopt;
    if (std::optional<Draft> finished = finish(*draft, making)) return finished;
    if (needs_exchanges(*draft)) starts.push_back(*draft);
  }
  return starts.size() == kGridsBeforeWalking ? exchange_from(starts, making) : std::nullopt;
}

// A climb to an extreme puzzle leads through expert ones, which are slow to rate, while most fresh drafts are
// soon seen to be too easy.
std::optional<Draft> PuzzleMaker::extreme_by_chance(Making& making) {
  constexpr int kGrids = 60;
  if (request_.difficulty != Difficulty::extreme || request_.clues || needs_digit_search())
    return std::nullopt;
  for (int grids = 0; grids < kGrids; ++grids) {
    const std::optional<Draft> draft = fresh_draft(screen_, making);
    if (!draft || scorer_.miss(*draft, making.cutoff, {}).is_none()) return draft;
  }
  return std::nullopt;
}

// For a count that most grids miss. They only start the exchanges, so `judge` is spared all but one that
// meets it.
std::optional<Draft> PuzzleMaker::screened_draft(Search& judge, Making& making) {
  const Random before = making.random;
  const std::optional<Draft> draft = fresh_draft(screen_, making);
  if (!draft || &judge == &screen_ || needs_exchanges(*draft)) return draft;
  making.random = before;
  return fresh_draft(judge, making);
}

std::optional<Draft> PuzzleMaker::exchange_from(const std::vector<Draft>& starts, Making& making) {
  constexpr int kMostSteps = 20'000;
  if (!canonical_) canonical_.emplace(rules());
  ClueCountSearch exchanges(screen_, *vectors_, limits_, *canonical_, making.random, making.cutoff);
  for (const Draft& start : starts) exchanges.offer(start);
  for (int steps = 0; steps < kMostSteps && !making.cutoff.reached(); ++steps) {
    std::vector<Draft> drafts;
    if (!exchanges.is_stuck()) {
      drafts = exchanges.step();
    } else if (const std::optional<Draft> fresh = fresh_draft(screen_, making)) {
      exchanges.offer(drafts.emplace_back(*fresh));
    }
    for (const Draft& draft : drafts) {
      if (std::optional<Draft> finished = finish(draft, making)) return finished;
    }
  }
  return std::nullopt;
}

std::optional<Draft> PuzzleMaker::finish(Draft draft, Making& making) {
  const auto is_nearest_yet = [&] {
    return making.nearest_clue_count == 0 || limits_.distance_from_counts(draft.given.size()) <
                                                 limits_.distance_from_counts(making.nearest_clue_count);
  };
  if (needs_exchanges(draft) && !is_nearest_yet()) return std::nullopt;
  // Many trials are needed for the steps, and for a count that exchanges cannot reach.
  Search& judge = scorer_.rates() || limits_.fixed_digits.is_full() ? screen_ : judge_;
  const Miss miss =
      needs_exchanges(draft)
          ? scorer_.miss(draft, making.cutoff)
          : HillClimb(judge, vectors_.get(), limits_, scorer_, making.random, making.cutoff).climb(draft);
  if (request_.clues && miss.has_right_steps() && is_nearest_yet() && !making.cutoff.reached()) {
    making.nearest_clue_count = draft.given.size();
    if (making.on_progress) making.on_progress(making.nearest_clue_count);
  }
  if (!miss.is_none()) return std::nullopt;
  assert(screen_.has_other_solution(draft.puzzle(), draft.solution, ~draft.given, making.cutoff) !=
         Answer::yes);
  return draft;
}

// Hill climbing adds clues with ease, but sheds them slowly. Clue exchange does better, if it may change the
// solution.
bool PuzzleMaker::needs_exchanges(const Draft& draft) const {
  const int clues = draft.given.size();
  const bool is_usable =
      limits_.minimal ? limits_.distance_from_counts(clues) == 0 : clues <= limits_.counts.back();
  return !is_usable && !limits_.fixed_digits.is_full() && vectors_;
}

bool PuzzleMaker::finds_grid(Random& random, const Cutoff& cutoff, int most_restarts) {
  return random_grid(screen_, limits_.fixed_digits, random, cutoff, most_restarts).has_value();
}

bool PuzzleMaker::confirm(const Draft& draft, const Making& making) {
  if (!making.own_rules) return &judge_ != &sat_ || confirm_unique(sat_, draft, making.cutoff);
  SatSearch fresh(*making.own_rules);
  ++figure_calls_;
  return confirm_unique(fresh, draft, making.cutoff);
}

}  // namespace windoku
