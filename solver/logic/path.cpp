#include "windoku/solver/logic/path.hpp"

#include <algorithm>
#include <utility>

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

// These finders look at the cutoff once for each supposition, so counting the looks bounds their work in the
// same way on every machine.
std::optional<Step> StepFinder::find_within_allowance(const Rung& rung, const Position& position,
                                                      const Cutoff& cutoff) {
  constexpr std::int64_t kAllowance = 400'000'000;
  std::int64_t price = 2'000;
  for (const Diagram& diagram : position.map().rules().diagrams()) {
    for (const Diagram::Layer& layer : diagram.layers) price += std::ssize(layer.edges);
  }
  std::stop_source spent;
  const std::function<void()> pay = [&] {
    work_ += price;
    if (work_ > kAllowance || cutoff.reached()) spent.request_stop();
  };
  return rung.find(position, {}, {.stop = spent.get_token(), .heartbeat = &pay}, notes_, rung.tenths);
}

std::optional<Step> StepFinder::easiest_step(const Position& position, int ceiling, const Cutoff& cutoff) {
  if (cutoff.reached()) return std::nullopt;
  const CandidateSet candidates = position.candidates();
  const bool has_figures = position.map().has_figures();
  const std::span<const Rung> rungs = ladder(has_figures);
  searched_in_vain_.resize(rungs.size());
  for (std::size_t at = 0; at < rungs.size() && rungs[at].tenths <= ceiling; ++at) {
    const Rung& rung = rungs[at];
    if (!position.map().allowed().is_all() && !rung.serves(position.map())) continue;
    CandidateSet& before = searched_in_vain_[at];
    const bool is_slow =
        has_figures && rung.tenths >= base_tenths(Technique::dynamic_chain) && rung.tenths < kSearchTenths;
    auto step = is_slow ? find_within_allowance(rung, position, cutoff)
                        : rung.find(position, before.empty() ? Changes() : changes_since(before, position),
                                    cutoff, notes_, rung.tenths);
    if (step) return step->tenths <= ceiling ? std::move(step) : std::nullopt;
    if (is_slow && cutoff.reached()) break;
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

// Whatever their order, they end in the same position. Steps about figures may come between them.
void skip_hidden_singles(Position& position, const Rating& so_far) {
  const HouseMap& map = position.map();
  if (so_far.tenths < top_tenths(Technique::hidden_single) || map.has_figures()) return;
  std::array<CellSet, kSide> seen;
  for (CellSet blank; std::exchange(blank, position.blank_cells()) != position.blank_cells();) {
    for (const Digit digit : kDigits) {
      if (std::exchange(seen[digit.index()], position.places(digit)) == position.places(digit)) continue;
      for (const House* house : map.houses()) {
        if (const CellSet places = position.places(digit, *house); places.is_single())
          position.place(map.rules(), {places.first(), digit});
      }
    }
  }
}

Rating advance(Position& position, int ceiling, const Cutoff& cutoff) {
  Rating rating;
  StepFinder finder;
  while (!position.blank_cells().empty()) {
    const std::optional<Step> step = finder.easiest_step(position, ceiling, cutoff);
    if (!step) break;
    if (step->tenths > rating.tenths) rating = {step->tenths, name_of(step->technique)};
    apply(*step, position);
    if (step->placed) skip_hidden_singles(position, rating);
  }
  return rating;
}

Path steps_from(Position& position, int ceiling, const Cutoff& cutoff) {
  Path path;
  path.reserve(position.blank_cells().size());
  StepFinder finder;
  while (!position.blank_cells().empty()) {
    std::optional<Step> step = finder.easiest_step(position, ceiling, cutoff);
    if (!step) break;
    apply(path.emplace_back(std::move(*step)), position);
  }
  return path;
}

std::optional<Path> path_of(const HouseMap& map, const Puzzle& puzzle, int ceiling, const Cutoff& cutoff) {
  Position position(map, puzzle);
  Path path = steps_from(position, ceiling, cutoff);
  return position.blank_cells().empty() ? std::optional(std::move(path)) : std::nullopt;
}

std::optional<Impasse> impasse_of(const HouseMap& map, const Puzzle& puzzle, const Cutoff& cutoff) {
  if (map.allowed().is_all()) return std::nullopt;
  Position position(map, puzzle);
  advance(position, kNoCeiling, cutoff);
  if (position.blank_cells().empty()) return std::nullopt;
  const HouseMap with_all(map.rules());
  const std::optional<Step> next = easiest_step({with_all, position.as_puzzle()}, kNoCeiling, cutoff);
  if (!next) return std::nullopt;
  return Impasse{position.as_puzzle(), {next->tenths, name_of(next->technique)}};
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
  if (!map.allows(technique)) return false;
  switch (technique) {
    case Technique::pointing:
    case Technique::claiming:
      return map.is_plain() || !map.allows(Technique::intersection);
    case Technique::intersection:
      return !map.is_plain() || map.rules().has(HouseKind::region) || !map.allows(Technique::pointing) ||
             !map.allows(Technique::claiming);
    case Technique::unique_rectangle:
      return map.rules().only_forbid_repeats() && has_room_for_a_rectangle(map);
    case Technique::unique_loop:
    case Technique::bivalue_universal_grave:
      return map.rules().only_forbid_repeats();
    case Technique::rule_of_45:
      return map.has_figures() &&
             std::ranges::any_of(map.ties(), [](const Tie& tie) { return tie.sum.has_value(); });
    default:
      return map.has_figures() || !needs_figures(technique);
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

std::optional<bool> needs_hidden_windows(const HouseMap& map, const Puzzle& puzzle, const Rating& rating,
                                         const Cutoff& cutoff) {
  if (!map.rules().has(HouseKind::hidden_window) || needs_search(rating)) return false;
  const HouseMap drawn(map.rules().without_hidden_windows(), map.allowed());
  if (rate_unique(drawn, puzzle, rating.tenths, cutoff)) return false;
  return cutoff.reached() ? std::nullopt : std::optional(true);
}

}  // namespace windoku::logic
