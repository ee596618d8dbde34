#include "windoku/generator/request/scorer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "windoku/generator/figures/arrangement.hpp"
#include "windoku/generator/removal.hpp"
#include "windoku/solver/logic/effort.hpp"

namespace windoku {
namespace {

using Part = Miss::Part;

// A practice puzzle first needs its technique within so many steps, after at most so many hard ones. Steps
// about figures do not count, since dozens of them open any puzzle that has no digit.
constexpr int kEarlySteps = 10;
constexpr int kMostHardStepsBefore = 3;
// What another player misses who never needs it: more than by most late uses.
constexpr int kWithoutTheTechnique = 100;

int percent_outside(Range range, int value) {
  const std::int64_t nearest = std::clamp(value, range.least, range.most);
  if (nearest == value) return 0;
  return 1 + static_cast<int>(100 * std::abs(value - nearest) / std::max<std::int64_t>(value, nearest));
}

// What a path shows, as far as it is followed.
struct Course {
  Rating rating;
  int blanks_left = 0;
  bool uses_technique = false;
  int steps_before = 0;  // the technique's first use
  int hard_steps_before = 0;

  [[nodiscard]] int lateness() const {
    return std::max(steps_before + 1 - kEarlySteps, 0) +
           Miss::kNotch * std::max(hard_steps_before - kMostHardStepsBefore, 0);
  }
};

// The steps of a path, kept for its effort.
struct Trail {
  int effort_left;
  logic::Path steps = {};

  // Whether there was that much left.
  bool spend(int effort) {
    effort_left -= effort;
    return effort_left >= 0;
  }
};

// Stops at a step above the ceiling, once the technique is too late to be of interest, and once the effort is
// sure to be too high.
Course follow(const Player& player, const Grid& puzzle, int ceiling, int most_lateness, const Cutoff& cutoff,
              Trail* trail) {
  logic::Position position(player.map, puzzle);
  logic::StepFinder finder;
  Course course;
  // Where hidden singles are too easy, it matters little which kind they are.
  if (!player.technique && player.tenths.least > logic::ceiling_of(Difficulty::easy) &&
      !player.map.has_figures()) {
    course.rating.tenths = logic::ceiling_of(Difficulty::easy);
    logic::skip_hidden_singles(position, course.rating);
  }
  while (!position.blank_cells().empty() && course.lateness() <= most_lateness) {
    std::optional<logic::Step> step = finder.easiest_step(position, ceiling, cutoff);
    if (!step) break;
    if (step->tenths > course.rating.tenths) course.rating = {step->tenths, logic::name_of(step->technique)};
    course.uses_technique |= step->technique == player.technique;
    if (player.technique && !course.uses_technique && !logic::needs_figures(step->technique)) {
      ++course.steps_before;
      course.hard_steps_before += step->tenths > logic::ceiling_of(Difficulty::medium) ? 1 : 0;
    }
    if (trail != nullptr && !trail->spend(logic::sure_effort_of(*step, position))) break;
    logic::apply(*step, position);
    if (step->placed && (!player.technique || course.uses_technique))
      logic::skip_hidden_singles(position, course.rating);
    if (trail != nullptr && step->technique > logic::Technique::hidden_single)
      trail->steps.push_back(std::move(*step));
  }
  course.blanks_left = position.blank_cells().size();
  return course;
}

// Whether some step is sure to come, however hard. Under figures they may run out.
bool always_finishes(const Player& player) {
  return player.tenths.most == logic::kNoCeiling && player.map.allowed().is_all() &&
         !player.map.has_figures();
}

Miss miss_of_rating(const Player& player, const Grid& puzzle, int most_lateness, const Cutoff& cutoff,
                    Trail* trail = nullptr) {
  const auto& [map, tenths, technique] = player;
  // It may be enough that the easier steps run out, which spares the search for long chains.
  const bool stops_early = always_finishes(player) && trail == nullptr;
  const int most = map.has_figures() ? std::min(tenths.most, logic::kWithoutSearch) : tenths.most;
  const Course course =
      follow(player, puzzle, stops_early ? tenths.least - 1 : most, most_lateness, cutoff, trail);
  if (course.blanks_left == 0 && course.rating.tenths < tenths.least)
    return {Part::too_easy, Miss::kNotch * (tenths.least - course.rating.tenths)};
  if (stops_early) return {};
  if (technique && !course.uses_technique) return {Part::technique_unused};
  // One sum, so that the search can trade an easier end against an earlier start.
  const bool other_is_hardest = technique && course.rating.technique != logic::name_of(*technique);
  return Miss::by(Part::too_hard, course.blanks_left + course.lateness() + (other_is_hardest ? 1 : 0));
}

}  // namespace

Scorer::Scorer(Search& search, const ClueLimits& limits, const Request& request)
    : search_(search),
      limits_(limits),
      rates_(asks_of_steps(request)),
      effort_(request.effort),
      players_(players_of(search.rules(), request)) {
  if (effort_ && effort_->least > effort_->most)
    throw std::invalid_argument(
        fmt::format("the effort range {}-{} runs backwards", effort_->least, effort_->most));
}

bool Scorer::allows_easiest() const {
  return players_.front().tenths.least <= logic::ceiling_of(Difficulty::easy);
}

bool Scorer::is_easy_enough(const Grid& puzzle, const Cutoff& cutoff) const {
  const auto ceiling_for = [](const Player& player) {
    return player.tenths.most == logic::kNoCeiling ? logic::base_tenths(logic::Technique::dynamic_chain) - 1
                                                   : std::min(player.tenths.most, logic::kWithoutSearch);
  };
  for (const Player& other : std::span(players_).subspan(1)) {
    if (!logic::rate_unique(other.map, puzzle, ceiling_for(other), cutoff)) return false;
  }
  const Player& own = players_.front();
  const std::optional<logic::Path> path = logic::path_of(own.map, puzzle, ceiling_for(own), cutoff);
  return path && (!effort_ || logic::effort_of(own.map, puzzle, *path, 0, effort_->most) <= effort_->most);
}

Miss Scorer::miss(const Draft& draft, const Cutoff& cutoff, Miss bound, Effort effort) const {
  const Miss of_clues = miss_of_clues(draft, cutoff);
  if (!rates_ || of_clues > bound) return of_clues;
  const Grid puzzle = draft.puzzle();
  const Player& own = players_.front();
  const bool needs_effort = effort_ && effort == Effort::weighed && of_clues.is_none();
  Trail trail{needs_effort ? effort_->most : 0};
  Miss miss =
      miss_of_rating(own, puzzle, bound.most_of(Part::too_hard), cutoff, needs_effort ? &trail : nullptr);
  if (!miss.is_none()) return miss;

  const auto miss_of_effort = [&] {
    if (!needs_effort || cutoff.reached()) return of_clues;
    const int points = logic::effort_of(own.map, puzzle, trail.steps, effort_->least, effort_->most);
    return Miss::by(Part::effort, percent_outside(*effort_, points));
  };
  // An extreme puzzle is nearly always so for the others too, and their paths are slow. So they come last.
  if (needs_effort && own.tenths.least > logic::ceiling_of(Difficulty::expert)) {
    miss = miss_of_effort();
    return miss.is_none() ? miss_of_others(puzzle, bound, cutoff) : miss;
  }
  miss = miss_of_others(puzzle, bound, cutoff);
  return miss.is_none() ? miss_of_effort() : miss;
}

Miss Scorer::miss_of_others(const Grid& puzzle, Miss bound, const Cutoff& cutoff) const {
  for (const Player& other : std::span(players_).subspan(1)) {
    const Miss miss = miss_of_rating(other, puzzle, bound.most_of(Part::other_player), cutoff);
    const bool lacks_technique = other.technique && miss.part > Part::too_hard;
    if (!miss.is_none()) return {Part::other_player, lacks_technique ? kWithoutTheTechnique : miss.amount};
  }
  return {};
}

Miss Scorer::miss_of_clues(Draft draft, const Cutoff& cutoff) const {
  const int clues = draft.given.size();
  if (const int distance = limits_.distance_from_counts(clues); distance > 0)
    return {clues > limits_.counts.back() ? Part::too_many_clues : Part::too_few_clues,
            Miss::kNotch * distance};
  if (!limits_.minimal || limits_.always_given.empty()) return {};

  // For a minimal puzzle, removal has tried every orbit but those that must be given.
  Remover remover(search_, draft, cutoff);
  const auto spare = std::ranges::count_if(orbits_of(limits_.symmetry), [&](CellSet orbit) {
    return limits_.always_given.includes(orbit) && remover.can_remove(orbit);
  });
  return Miss::by(Part::spare_clues, Miss::kNotch * static_cast<int>(spare));
}

Request with_usual_ranges(const Rules& rules, Request request) {
  // As in a newspaper. Harder puzzles have about 20.
  constexpr ClueRange kEasyClues = {30, 36};
  constexpr ClueRange kMediumClues = {24, 29};
  // Each holds the middle of its difficulty, in Windoku and in classic sudoku, and no two overlap.
  constexpr auto kEffortBands =
      std::to_array<Range>({{30, 120}, {250, 800}, {1'600, 8'000}, {9'000, 30'000}, {35'000, 140'000}});

  if (!rules.only_forbid_repeats() || draws_figures(request)) return request;
  if (!request.difficulty || request.clues || request.minimal || request.pattern || request.effort)
    return request;
  const int kept = with_images(request.from.filled_cells(), request.symmetry).size();
  if (request.difficulty == Difficulty::easy && kept <= kEasyClues.fewest) request.clues = kEasyClues;
  if (kept != 0 || request.rating_tenths || !request.technique.empty()) return request;
  if (request.difficulty == Difficulty::medium) request.clues = kMediumClues;
  if (request.allowed.is_all())
    request.effort = kEffortBands.at(static_cast<std::size_t>(*request.difficulty));
  return request;
}

}  // namespace windoku
