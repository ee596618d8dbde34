#include "windoku/solver/logic/path.hpp"

#include <algorithm>
#include <stdexcept>

namespace windoku::logic {
namespace {

Changes changes_since(const CandidateSet& before, const Position& position) {
  Changes changes{{}, {}};
  for (const Digit digit : kDigits) {
    const CellSet gone = before.places(digit) - position.places(digit);
    if (!gone.empty()) changes.digits.insert(digit);
    changes.cells |= gone;
  }
  return changes;
}

}  // namespace

int ceiling_of(Difficulty difficulty) {
  constexpr std::array kCeilings = {15, 25, 49, 74, kNoCeiling};
  return kCeilings.at(static_cast<std::size_t>(difficulty));
}

void require_known_steps(const Rules& rules) {
  if (!rules.only_forbid_repeats())
    throw std::invalid_argument("rating and explaining need rules that only forbid repeats");
}

StepFinder::StepFinder() : searched_in_vain_(ladder().size()) {}

std::optional<Step> StepFinder::easiest_step(const Position& position, int ceiling, const Cutoff& cutoff) {
  require_known_steps(position.map().rules());
  if (cutoff.reached()) return std::nullopt;
  const CandidateSet candidates = position.candidates();
  const std::span<const Rung> rungs = ladder();
  for (std::size_t at = 0; at < rungs.size() && rungs[at].tenths <= ceiling; ++at) {
    CandidateSet& before = searched_in_vain_[at];
    auto step =
        rungs[at].find(position, before.empty() ? Changes() : changes_since(before, position), cutoff);
    if (step) return step->tenths <= ceiling ? std::move(step) : std::nullopt;
    before = candidates;
  }
  return std::nullopt;
}

std::optional<Step> easiest_step(const Position& position, int ceiling, const Cutoff& cutoff) {
  return StepFinder().easiest_step(position, ceiling, cutoff);
}

void apply(const Step& step, Position& position) {
  if (step.placed) position.place(position.map().rules(), *step.placed);
  for (const Placement candidate : step.struck.list()) position.strike(candidate);
}

Rating advance(Position& position, int ceiling, const Cutoff& cutoff) {
  Rating rating;
  StepFinder finder;
  while (!position.blank_cells().empty()) {
    const std::optional<Step> step = finder.easiest_step(position, ceiling, cutoff);
    if (!step) break;
    if (step->tenths > rating.tenths) rating = {step->tenths, name_of(step->technique)};
    apply(*step, position);
  }
  return rating;
}

std::optional<Path> path_of(const HouseMap& map, const Puzzle& puzzle, int ceiling, const Cutoff& cutoff) {
  Position position(map, puzzle);
  Path path;
  path.reserve(position.blank_cells().size());
  StepFinder finder;
  while (!position.blank_cells().empty()) {
    std::optional<Step> step = finder.easiest_step(position, ceiling, cutoff);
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

bool can_occur(Technique technique, const HouseMap& map) {
  switch (technique) {
    case Technique::pointing:
    case Technique::claiming:
      return map.is_plain();
    case Technique::intersection:
      return !map.is_plain() || map.rules().has(HouseKind::region);
    case Technique::unique_rectangle:
      return map.rules().only_forbid_repeats() && has_room_for_a_rectangle(map);
    case Technique::unique_loop:
    case Technique::bivalue_universal_grave:
      return map.rules().only_forbid_repeats();
    default:
      return true;
  }
}

std::optional<Rating> rate_unique(const HouseMap& map, const Puzzle& puzzle, int ceiling,
                                  const Cutoff& cutoff) {
  Position position(map, puzzle);
  const Rating rating = advance(position, ceiling, cutoff);
  return position.blank_cells().empty() ? std::optional(rating) : std::nullopt;
}

std::optional<Difficulty> difficulty_up_to(Difficulty most, const HouseMap& map, const Puzzle& puzzle,
                                           const Cutoff& cutoff) {
  const int ceiling = ceiling_of(std::min(most, Difficulty::expert));
  if (const auto rating = rate_unique(map, puzzle, ceiling, cutoff)) return rating->difficulty();
  return most == Difficulty::extreme && !cutoff.reached() ? std::optional(most) : std::nullopt;
}

std::optional<bool> needs_hidden_windows(const Rules& rules, const Puzzle& puzzle, const Rating& rating,
                                         const Cutoff& cutoff) {
  if (!rules.has(HouseKind::hidden_window)) return false;
  const Rules drawn = rules.without_hidden_windows();
  if (rate_unique(HouseMap(drawn), puzzle, rating.tenths, cutoff)) return false;
  return cutoff.reached() ? std::nullopt : std::optional(true);
}

}  // namespace windoku::logic
