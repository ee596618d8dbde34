#include "windoku/solver/logic/path.hpp"

#include <algorithm>

namespace windoku::logic {
namespace {

using Search = std::optional<Step> (*)(const Position&, const Cutoff&);

template <auto Find, int... Size>
std::optional<Step> quick(const Position& position, const Cutoff& /*cutoff*/) {
  return Find(position, Size...);
}

struct Rung {
  Technique easiest;  // of those that the search finds
  Search search;
};

// Sukaku Explainer's order. A rung's hardest form can be rated above the next rung's easiest.
constexpr auto kLadder = std::to_array<Rung>({
    {Technique::last_cell, quick<find_last_cell>},
    {Technique::hidden_single, quick<find_hidden_single>},
    {Technique::direct_pointing, quick<find_direct_intersection>},
    {Technique::direct_hidden_pair, quick<find_direct_hidden_subset, 2>},
    {Technique::naked_single, quick<find_naked_single>},
    {Technique::direct_hidden_triple, quick<find_direct_hidden_subset, 3>},
    {Technique::pointing, quick<find_intersection>},
    {Technique::naked_pair, quick<find_naked_subset, 2>},
    {Technique::x_wing, quick<find_fish, 2>},
    {Technique::hidden_pair, quick<find_hidden_subset, 2>},
    {Technique::naked_triple, quick<find_naked_subset, 3>},
    {Technique::swordfish, quick<find_fish, 3>},
    {Technique::hidden_triple, quick<find_hidden_subset, 3>},
    {Technique::two_strong_links, quick<find_strong_links, 2>},
    {Technique::xy_wing, quick<find_wing, 3>},
    {Technique::unique_rectangle, quick<find_unique_loop>},
    {Technique::naked_quad, quick<find_naked_subset, 4>},
    {Technique::jellyfish, quick<find_fish, 4>},
    {Technique::hidden_quad, quick<find_hidden_subset, 4>},
    {Technique::three_strong_links, quick<find_strong_links, 3>},
    {Technique::wxyz_wing, quick<find_wing, 4>},
    {Technique::bivalue_universal_grave, quick<find_bivalue_grave>},
    {Technique::vwxyz_wing, quick<find_wing, 5>},
    {Technique::uvwxyz_wing, quick<find_wing, 6>},
    {Technique::cycle, quick<find_chain>},
    {Technique::nishio, quick<find_nishio>},
    {Technique::cell_forcing_chain, quick<find_forcing_chain>},
    {Technique::dynamic_chain, quick<find_dynamic_chain>},
    {Technique::pattern_chain, find_pattern_chain},
    {Technique::nested_chain, find_nested_chain},
});

}  // namespace

int ceiling_of(Difficulty difficulty) {
  constexpr std::array kCeilings = {15, 25, 49, 74, kNoCeiling};
  return kCeilings.at(static_cast<std::size_t>(difficulty));
}

std::optional<Step> easiest_step(const Position& position, int ceiling, const Cutoff& cutoff) {
  if (cutoff.reached()) return std::nullopt;
  for (const Rung& rung : kLadder) {
    if (base_tenths(rung.easiest) > ceiling) break;
    auto step = rung.search(position, cutoff);
    if (!step) continue;
    if (step->tenths > ceiling) break;
    return step;
  }
  return std::nullopt;
}

void apply(const Step& step, Position& position) {
  if (step.placed) position.place(position.board().rules(), *step.placed);
  for (const Placement candidate : step.struck.list()) position.strike(candidate);
}

Rating advance(Position& position, int ceiling, const Cutoff& cutoff) {
  Rating rating;
  while (!position.blank_cells().empty()) {
    const std::optional<Step> step = easiest_step(position, ceiling, cutoff);
    if (!step) break;
    if (step->tenths > rating.tenths) rating = {step->tenths, name_of(step->technique)};
    apply(*step, position);
  }
  return rating;
}

std::optional<Path> path_of(const Board& board, const Puzzle& puzzle, int ceiling, const Cutoff& cutoff) {
  Position position(board, puzzle);
  Path path;
  path.reserve(position.blank_cells().size());
  while (!position.blank_cells().empty()) {
    std::optional<Step> step = easiest_step(position, ceiling, cutoff);
    if (!step) return std::nullopt;
    apply(path.emplace_back(std::move(*step)), position);
  }
  return path;
}

Rating rating_of(const Path& path) {
  const auto hardest = std::ranges::max_element(path, {}, &Step::tenths);
  return hardest == path.end() ? Rating() : Rating{hardest->tenths, name_of(hardest->technique)};
}

std::vector<TechniqueUse> techniques_of(const Path& path) {
  std::vector<TechniqueUse> uses;
  for (const Technique technique : kTechniques) {
    if (const auto count = std::ranges::count(path, technique, &Step::technique); count > 0)
      uses.push_back({name_of(technique), static_cast<int>(count)});
  }
  return uses;
}

std::optional<Rating> rate_unique(const Board& board, const Puzzle& puzzle, int ceiling,
                                  const Cutoff& cutoff) {
  Position position(board, puzzle);
  const Rating rating = advance(position, ceiling, cutoff);
  return position.blank_cells().empty() ? std::optional(rating) : std::nullopt;
}

std::optional<Difficulty> difficulty_up_to(Difficulty most, const Board& board, const Puzzle& puzzle,
                                           const Cutoff& cutoff) {
  const int ceiling = ceiling_of(std::min(most, Difficulty::expert));
  if (const auto rating = rate_unique(board, puzzle, ceiling, cutoff)) return rating->difficulty();
  return most == Difficulty::extreme && !cutoff.reached() ? std::optional(most) : std::nullopt;
}

std::optional<bool> needs_hidden_windows(const Rules& rules, const Puzzle& puzzle, const Rating& rating,
                                         const Cutoff& cutoff) {
  if (!rules.has(HouseKind::hidden_window)) return false;
  const Rules drawn = rules.without_hidden_windows();
  if (rate_unique(Board(drawn), puzzle, rating.tenths, cutoff)) return false;
  return cutoff.reached() ? std::nullopt : std::optional(true);
}

}  // namespace windoku::logic
