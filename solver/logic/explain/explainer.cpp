#include "windoku/solver/logic/explain/explainer.hpp"

#include <algorithm>

#include "windoku/solver/logic/effort.hpp"

namespace windoku::logic {
namespace {

std::optional<Path> path_to_next_digit(const HouseMap& map, const Puzzle& puzzle, int ceiling,
                                       const Cutoff& cutoff) {
  Path steps;
  Position position(map, puzzle);
  StepFinder finder;
  while (!position.blank_cells().empty() && (steps.empty() || !steps.back().placed)) {
    std::optional<Step> step = finder.easiest_step(position, ceiling, cutoff);
    if (!step) return std::nullopt;
    apply(steps.emplace_back(std::move(*step)), position);
  }
  return steps;
}

Path needed_for_last(Path steps) {
  Path needed;
  CandidateSet premises;
  for (; !steps.empty(); steps.pop_back()) {
    CandidateSet useful = steps.back().struck;
    useful &= premises;
    if (useful.empty() && !needed.empty()) continue;
    premises |= steps.back().premises;
    needed.push_back(std::move(steps.back()));
  }
  std::ranges::reverse(needed);
  return needed;
}

}  // namespace

Explainer::Explainer(const Rules& rules, TechniqueSet allowed)
    : map_(rules, allowed), drawn_map_(rules.without_hidden_windows(), allowed) {}

std::optional<Explanation> Explainer::path(const Puzzle& puzzle, const Cutoff& cutoff) const {
  Position end(map_, puzzle);
  std::optional<Path> steps = steps_from(end, kNoCeiling, cutoff);
  if (!end.blank_cells().empty()) {
    const std::optional<Impasse> impasse = impasse_of(map_, puzzle, cutoff);
    if (!impasse) return std::nullopt;
    Explanation so_far = tell(std::move(*steps), puzzle, map_);
    so_far.impasse = impasse;
    return so_far;
  }
  const int effort = effort_of(map_, puzzle, *steps);
  const HouseMap* map = &map_;
  // Where a search is needed anyway, fewer houses would only make for more of it.
  const Rating rating = rating_of(*steps);
  if (map_.houses().size() != drawn_map_.houses().size() && !needs_search(rating)) {
    std::optional<Path> drawn = path_of(drawn_map_, puzzle, rating.tenths, cutoff);
    if (drawn && rating_of(*drawn) == rating) {
      steps = std::move(drawn);
      map = &drawn_map_;
    }
  }
  Explanation explanation = tell(std::move(*steps), puzzle, *map);
  explanation.effort = effort;
  return explanation;
}

std::optional<Explanation> Explainer::hint(const Puzzle& puzzle, const Cutoff& cutoff) const {
  std::optional<Path> steps = path_to_next_digit(map_, puzzle, kNoCeiling, cutoff);
  if (!steps) {
    const std::optional<Impasse> impasse = impasse_of(map_, puzzle, cutoff);
    return impasse ? std::optional(Explanation{.impasse = impasse}) : std::nullopt;
  }
  const Rating rating = rating_of(*steps);
  // Any hidden single is less to take in than a hidden window.
  const int ceiling =
      needs_search(rating) ? kWithoutSearch : std::max(rating.tenths, ceiling_of(Difficulty::easy));
  if (auto drawn = path_to_next_digit(drawn_map_, puzzle, ceiling, cutoff))
    return tell(needed_for_last(std::move(*drawn)), puzzle, drawn_map_);
  return tell(needed_for_last(std::move(*steps)), puzzle, map_);
}

Explanation Explainer::tell(Path steps, const Puzzle& puzzle, const HouseMap& map) const {
  Explanation explanation{.rating = rating_of(steps)};
  std::vector<const House*> introduced;
  Position marks(drawn_map_, puzzle);
  for (Step& step : steps) {
    ExplainedStep told{.hidden = hidden_window_use(step, marks, map), .before = marks};
    for (const House* window : told.hidden.windows) {
      if (std::ranges::count(introduced, window) != 0) continue;
      introduced.push_back(window);
      told.introductions.push_back(introduction_of(*window, map));
    }
    for (const Placement candidate : told.hidden.struck.list()) marks.strike(candidate);
    told.argument = argument_of(step, marks);
    apply(step, marks);
    told.step = std::move(step);
    explanation.steps.push_back(std::move(told));
  }
  return explanation;
}

}  // namespace windoku::logic
