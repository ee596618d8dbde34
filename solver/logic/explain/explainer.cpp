#include "windoku/solver/logic/explain/explainer.hpp"

#include <algorithm>

namespace windoku::logic {
namespace {

using Steps = std::vector<Step>;

std::optional<Steps> steps_placing(int digits, const Board& board, const Grid& grid, int ceiling,
                                   const Cutoff& cutoff) {
  Steps steps;
  for (Position position(board, grid); digits > 0 && !position.blank_cells().empty();) {
    std::optional<Step> step = easiest_step(position, ceiling, cutoff);
    if (!step) return std::nullopt;
    apply(*step, position);
    if (step->placed) --digits;
    steps.push_back(std::move(*step));
  }
  return steps;
}

Rating rating_of(const Steps& steps) {
  const auto hardest = std::ranges::max_element(steps, {}, &Step::tenths);
  return hardest == steps.end() ? Rating() : Rating{hardest->tenths, name_of(hardest->technique)};
}

Steps needed_for_last(Steps steps) {
  Steps needed;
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

Explainer::Explainer(const Rules& rules)
    : rules_(rules),
      drawn_rules_(rules.without_hidden_windows()),
      board_(rules_),
      drawn_board_(drawn_rules_) {}

std::optional<Explanation> Explainer::path(const Grid& grid, const Cutoff& cutoff) const {
  std::optional<Steps> steps = steps_placing(kCellCount, board_, grid, kNoCeiling, cutoff);
  if (!steps) return std::nullopt;
  if (board_.houses().size() != drawn_board_.houses().size()) {
    const Rating rating = rating_of(*steps);
    std::optional<Steps> drawn = steps_placing(kCellCount, drawn_board_, grid, rating.tenths, cutoff);
    if (drawn && rating_of(*drawn) == rating) return tell(std::move(*drawn), grid, drawn_board_);
  }
  return tell(std::move(*steps), grid, board_);
}

std::optional<Explanation> Explainer::hint(const Grid& grid, const Cutoff& cutoff) const {
  std::optional<Steps> steps = steps_placing(1, board_, grid, kNoCeiling, cutoff);
  if (!steps) return std::nullopt;
  // Any hidden single is less to take in than a hidden window.
  const int ceiling = std::max(rating_of(*steps).tenths, ceiling_of(Difficulty::easy));
  if (auto drawn = steps_placing(1, drawn_board_, grid, ceiling, cutoff))
    return tell(needed_for_last(std::move(*drawn)), grid, drawn_board_);
  return tell(needed_for_last(std::move(*steps)), grid, board_);
}

Explanation Explainer::tell(Steps steps, const Grid& grid, const Board& board) const {
  Explanation explanation{.rating = rating_of(steps)};
  std::vector<const House*> introduced;
  Position marks(drawn_board_, grid);
  for (Step& step : steps) {
    ExplainedStep told{.hidden = hidden_window_use(step, marks, board)};
    for (const House* window : told.hidden.windows) {
      if (std::ranges::count(introduced, window) != 0) continue;
      introduced.push_back(window);
      told.introductions.push_back(introduction_of(*window, board));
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
