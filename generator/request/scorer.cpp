#include "windoku/generator/request/scorer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

#include "windoku/generator/figures/arrangement.hpp"
#include "windoku/generator/removal.hpp"
#include "windoku/puzzle/rules_builder.hpp"
#include "windoku/solver/logic/effort.hpp"

namespace windoku {
namespace {

using Part = Miss::Part;

// A practice puzzle first needs its technique within so many steps, after at most so many hard ones. Steps
// about figures do not count, since dozens of them open any puzzle that has no digit.
constexpr int kEarlySteps = 10;
constexpr int kMostHardStepsBefore = 3;

int percent_outside(Range range, int value) {
  const std::int64_t nearest = std::clamp(value, range.least, range.most);
  if (nearest == value) return 0;
  return 1 + static_cast<int>(100 * std::abs(value - nearest) / std::max<std::int64_t>(value, nearest));
}

std::optional<logic::Technique> technique_of(const Request& request) {
  return request.technique.empty() ? std::nullopt : std::optional(technique_called(request.technique));
}

Range tenths_of(Difficulty difficulty) {
  const auto easier = static_cast<Difficulty>(static_cast<int>(difficulty) - 1);
  return {difficulty == Difficulty::easy ? 0 : logic::ceiling_of(easier) + 1, logic::ceiling_of(difficulty)};
}

Range tenths_of(logic::Technique technique) {
  return {logic::base_tenths(technique), logic::top_tenths(technique)};
}

Range common(Range one, Range other) {
  return {std::max(one.least, other.least), std::min(one.most, other.most)};
}

bool is_empty(Range range) { return range.least > range.most; }

std::string ratings_text(Range tenths) {
  const std::string least = Rating{tenths.least}.to_string();
  if (tenths.most == logic::kNoCeiling) return least + " or more";
  return tenths.least == tenths.most ? least : least + '-' + Rating{tenths.most}.to_string();
}

// The ratings that the difficulty, the rating and the technique all allow.
Range tenths_of(const Request& request) {
  Range tenths = request.rating_tenths.value_or(Range{0, logic::kNoCeiling});
  if (is_empty(tenths))
    throw std::invalid_argument("the rating range " + ratings_text(tenths) + " runs backwards");
  const auto narrow = [&](std::string_view name, Range own) {
    if (is_empty(common(tenths, own))) {
      throw std::invalid_argument(fmt::format("{} is rated {}, but the rest of the request needs {}", name,
                                              ratings_text(own), ratings_text(tenths)));
    }
    tenths = common(tenths, own);
  };
  if (request.difficulty) narrow(name_of(*request.difficulty), tenths_of(*request.difficulty));
  if (const auto technique = technique_of(request)) {
    narrow(logic::name_of(*technique), tenths_of(*technique));
    // A chain can have any length, but the search for a very long one would be spent on harder techniques.
    constexpr int kTenthsForLength = 9;
    if (tenths.most == logic::kNoCeiling) tenths.most = tenths.least + kTenthsForLength;
  }
  return tenths;
}

Rules rules_of_player(const Rules& rules, const Request& request) {
  return request.no_hidden_windows ? rules.without_hidden_windows() : rules;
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

// Stops at a step above the ceiling, and once the technique is too late to be of interest.
Course follow(logic::Position position, int ceiling, std::optional<logic::Technique> technique,
              int most_lateness, const Cutoff& cutoff) {
  logic::StepFinder finder;
  Course course;
  while (!position.blank_cells().empty() && course.lateness() <= most_lateness) {
    const std::optional<logic::Step> step = finder.easiest_step(position, ceiling, cutoff);
    if (!step) break;
    if (step->tenths > course.rating.tenths) course.rating = {step->tenths, logic::name_of(step->technique)};
    course.uses_technique |= step->technique == technique;
    if (technique && !course.uses_technique && !logic::needs_figures(step->technique)) {
      ++course.steps_before;
      course.hard_steps_before += step->tenths > logic::ceiling_of(Difficulty::medium) ? 1 : 0;
    }
    logic::apply(*step, position);
  }
  course.blanks_left = position.blank_cells().size();
  return course;
}

Miss miss_of_rating(const logic::Position& start, Range tenths, std::optional<logic::Technique> technique,
                    Miss bound, const Cutoff& cutoff) {
  // With no upper end it is enough that the easier steps run out, which spares the search for long chains.
  // Under figures the harder ones may run out too.
  if (start.map().has_figures()) tenths.most = std::min(tenths.most, logic::kWithoutSearch);
  const bool is_open_ended = tenths.most == logic::kNoCeiling;
  const int most_lateness = bound.most_of(Part::too_hard);
  const Course course =
      follow(start, is_open_ended ? tenths.least - 1 : tenths.most, technique, most_lateness, cutoff);
  if (course.blanks_left == 0 && course.rating.tenths < tenths.least)
    return {Part::too_easy, Miss::kNotch * (tenths.least - course.rating.tenths)};
  if (is_open_ended) return {};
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
      difficulty_(request.difficulty),
      technique_(technique_of(request)),
      tenths_(tenths_of(request)),
      effort_(request.effort),
      map_(rules_of_player(search.rules(), request)) {
  if (effort_ && is_empty(*effort_))
    throw std::invalid_argument(
        fmt::format("the effort range {}-{} runs backwards", effort_->least, effort_->most));
  const Rules& rules = map_.rules();
  const Rules other =
      rules.has(HouseKind::hidden_window) ? rules.without_hidden_windows() : rules.with_hidden_windows();
  if (difficulty_ && other != rules) other_map_.emplace(other);
}

bool Scorer::allows_easiest() const { return tenths_.least <= logic::ceiling_of(Difficulty::easy); }

bool Scorer::is_easy_enough(const Grid& puzzle, const Cutoff& cutoff) const {
  const auto ceiling_for = [](Range tenths) {
    return tenths.most == logic::kNoCeiling ? logic::base_tenths(logic::Technique::dynamic_chain) - 1
                                            : std::min(tenths.most, logic::kWithoutSearch);
  };
  if (other_map_ && !logic::rate_unique(*other_map_, puzzle, ceiling_for(tenths_of(*difficulty_)), cutoff))
    return false;
  const std::optional<logic::Path> path = logic::path_of(map_, puzzle, ceiling_for(tenths_), cutoff);
  return path && (!effort_ || logic::effort_of(map_, puzzle, *path) <= effort_->most);
}

Miss Scorer::miss(const Draft& draft, const Cutoff& cutoff, Miss bound) const {
  const Miss of_clues = miss_of_clues(draft, cutoff);
  if (!rates_ || of_clues > bound) return of_clues;
  const Grid puzzle = draft.puzzle();
  const Miss miss = std::max(miss_of_steps(puzzle, bound, cutoff), of_clues);
  return miss.is_none() && effort_ ? miss_of_effort(puzzle, cutoff) : miss;
}

Miss Scorer::miss_of_steps(const Grid& puzzle, Miss bound, const Cutoff& cutoff) const {
  const Miss miss = miss_of_rating({map_, puzzle}, tenths_, technique_, bound, cutoff);
  if (!miss.is_none() || !other_map_) return miss;
  const Miss other =
      miss_of_rating({*other_map_, puzzle}, tenths_of(*difficulty_), std::nullopt, bound, cutoff);
  return Miss::by(Part::other_player, other.amount);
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

Miss Scorer::miss_of_effort(const Grid& puzzle, const Cutoff& cutoff) const {
  const std::optional<logic::Path> path = logic::path_of(map_, puzzle, logic::kNoCeiling, cutoff);
  if (!path) return {Part::too_hard};
  return Miss::by(Part::effort, percent_outside(*effort_, logic::effort_of(map_, puzzle, *path)));
}

bool asks_of_steps(const Request& request) {
  return request.difficulty || request.rating_tenths || request.effort || !request.technique.empty();
}

logic::Technique technique_called(std::string_view name) {
  if (const auto technique = logic::technique_named(name)) return *technique;
  std::vector<std::string_view> names(logic::kTechniques.size());
  std::ranges::transform(logic::kTechniques, names.begin(), [](auto each) { return logic::name_of(each); });
  throw std::invalid_argument(
      fmt::format("a technique is one of {}, not '{}'", fmt::join(names, ", "), name));
}

void refuse_if_technique_cannot_occur(const Rules& rules, const Request& request) {
  Rules like = rules;
  for (const Motif& motif : motifs()) {
    if (request.*motif.is_wanted) like = RulesBuilder(like).add(motif.example).build();
  }
  const logic::HouseMap map(rules_of_player(like, request));
  const std::optional<logic::Technique> asked = technique_of(request);
  if (asked && !logic::can_occur(*asked, map))
    throw std::invalid_argument(
        fmt::format("under these rules no step counts as {}", logic::name_of(*asked)));
  const Range tenths = tenths_of(request);
  if (map.has_figures() && tenths.least > logic::kWithoutSearch)
    throw std::invalid_argument("a graded puzzle can always be finished without search");
  const auto fits = [&](logic::Technique technique) {
    const Range own = tenths_of(technique);
    // A hidden single has two ratings, and none between them.
    const bool is_in_gap =
        technique == logic::Technique::hidden_single && tenths.least > own.least && tenths.most < own.most;
    return !is_empty(common(tenths, own)) && !is_in_gap && logic::can_occur(technique, map);
  };
  if (std::ranges::none_of(logic::kTechniques, fits))
    throw std::invalid_argument("under these rules no step is rated " + ratings_text(tenths));
}

Request with_usual_ranges(const Rules& rules, Request request) {
  constexpr ClueRange kNewspaperClues = {30, 36};
  // Each holds the middle of its difficulty, in Windoku and in classic sudoku, and no two overlap.
  constexpr auto kEffortBands =
      std::to_array<Range>({{30, 120}, {400, 1'100}, {1'600, 8'000}, {9'000, 30'000}, {35'000, 140'000}});

  if (!rules.only_forbid_repeats() || draws_figures(request)) return request;
  if (!request.difficulty || request.clues || request.minimal || request.pattern || request.effort)
    return request;
  const int kept = with_images(request.from.filled_cells(), request.symmetry).size();
  if (request.difficulty == Difficulty::easy && kept <= kNewspaperClues.fewest)
    request.clues = kNewspaperClues;
  if (kept == 0 && !request.rating_tenths && request.technique.empty())
    request.effort = kEffortBands.at(static_cast<std::size_t>(*request.difficulty));
  return request;
}

}  // namespace windoku
