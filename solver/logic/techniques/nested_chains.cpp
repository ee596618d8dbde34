// The last resorts: suppositions that are refuted with patterns, or with further suppositions.
#include <algorithm>

#include "windoku/solver/logic/technique.hpp"
#include "windoku/solver/logic/techniques/best_step.hpp"
#include "windoku/solver/logic/techniques/propagation.hpp"

namespace windoku::logic {
namespace {

constexpr int kTenthsPerLevel = 5;

std::optional<Step> find_simple_pattern(const Position& position) {
  const HouseMap& map = position.map();
  std::optional<Step> step = find_intersection(position);
  if (!step && map.allows(Technique::hidden_pair)) step = find_hidden_subset(position, 2);
  if (!step && map.allows(Technique::naked_pair)) step = find_naked_subset(position, 2);
  if (!step && map.allows(Technique::x_wing)) step = find_fish(position, 2);
  return step;
}

// A strike does the most good in a cell with few digits.
std::vector<Placement> suppositions(const Position& position) {
  std::vector<Placement> candidates;
  for (int width = 2; width <= kSide; ++width) {
    for (const Cell cell : position.blank_cells()) {
      if (position.digits(cell).size() != width) continue;
      for (const Digit digit : position.digits(cell)) candidates.push_back({cell, digit});
    }
  }
  return candidates;
}

// The first refutation with `levels` of suppositions inside it. Comparing them all would take minutes.
std::optional<Step> first_refutation(const Position& position, int levels, const Cutoff& cutoff) {
  Reach reach{.is_dynamic = true};
  if (levels > 0) {
    reach.find_pattern = [&](const Position& supposed) {
      auto step = find_simple_pattern(supposed);
      for (int inner = 0; inner < levels && !step; ++inner) step = first_refutation(supposed, inner, cutoff);
      return step;
    };
  }
  for (const Placement candidate : suppositions(position)) {
    if (cutoff.reached()) break;
    const Propagation propagation(position, reach, {candidate, true});
    if (propagation.contradiction())
      return propagation.refutation(levels > 0 ? Technique::nested_chain : Technique::dynamic_chain);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Step> find_pattern_chain(const Position& position, const Cutoff& cutoff) {
  const Reach reach{.is_dynamic = true, .find_pattern = find_simple_pattern};
  BestStep best;
  for (const Placement candidate : suppositions(position)) {
    if (cutoff.reached()) return std::nullopt;
    const Propagation propagation(position, reach, {candidate, true});
    if (!propagation.contradiction()) continue;
    Step step = propagation.refutation(Technique::pattern_chain);
    const Cost cost{step.tenths, step.length};
    if (best.is_beaten_by(cost)) best.keep(cost, std::move(step));
  }
  return best.take();
}

std::optional<Step> find_nested_chain(const Position& position, const Cutoff& cutoff) {
  for (int levels = 1; levels <= position.blank_cells().size(); ++levels) {
    auto step = first_refutation(position, levels, cutoff);
    if (cutoff.reached()) break;
    if (!step) continue;
    step->tenths += kTenthsPerLevel * (levels - 1);
    return step;
  }
  return std::nullopt;
}

}  // namespace windoku::logic
