#include "windoku/solver/logic/explain/hidden_windows.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace windoku::logic {
namespace {

class UseFinder {
 public:
  UseFinder(const Position& marks, const HouseMap& map) : marks_(marks), map_(map) {}

  HiddenWindowUse find(const Step& step) {
    for (const auto [cell, digit] : marks_.grid().clues()) add_strikes(cell, digit, step);
    add_pattern(step);
    return std::move(use_);
  }

 private:
  void add(const House* house) {
    if (house != nullptr && house->kind == HouseKind::hidden_window &&
        std::ranges::count(use_.windows, house) == 0)
      use_.windows.push_back(house);
  }

  void add_strikes(Cell cell, Digit digit, const Step& step) {
    const CellSet lost = step.premises.places(digit) & marks_.places(digit) & map_.peers(cell);
    if (lost.empty()) return;
    const House* window = map_.house_around(lost | CellSet{cell});
    add(window);
    use_.struck.insert(lost, {digit});
    use_.remarks.push_back(fmt::format("The {0} in {1} keeps {0} out of {2}, through {3}.", digit.value(),
                                       cell.name(), listed(lost), window->name()));
  }

  void add_sightings(Cell cell, CellSet others) {
    const CellSet seen = (others & map_.peers(cell)) - marks_.map().peers(cell);
    if (seen.empty()) return;
    const House* window = map_.house_around(seen | CellSet{cell});
    add(window);
    const std::string remark = fmt::format("{} sees {} in {}.", cell.name(), listed(seen), window->name());
    if (std::ranges::count(use_.remarks, remark) == 0) use_.remarks.push_back(remark);
  }

  // The sentences name the houses of a pattern and of each link, but not every house that joins two cells.
  void add_pattern(const Step& step) {
    for (const House* house : step.houses) add(house);
    for (const House* house : step.covers) add(house);
    for (const Branch& branch : step.branches) {
      for (const Inference& link : branch) {
        add(link.house);
        if (link.pattern) add_pattern(*link.pattern);
      }
    }
    for (const auto [cell, digit] : step.struck.list()) add_sightings(cell, striking_cells(step, digit));
    const CellSet differing = step.technique == Technique::rule_of_45 ? step.tie->cells
                              : is_wing(step.technique)               ? step.cells
                                                                      : CellSet();
    for (const Cell cell : differing) add_sightings(cell, differing & earlier_than(cell));
  }

  // The cells of the pattern that a candidate of this digit may have to see, to be struck.
  [[nodiscard]] CellSet striking_cells(const Step& step, Digit digit) const {
    if (step.tie != nullptr && (step.digits.empty() || step.technique == Technique::figure_claiming))
      return {};
    CellSet cells = step.cells;
    if (step.technique == Technique::cycle) {
      for (const Inference& link : step.branches.front()) cells.insert(link.fact.candidate.cell);
    } else if (step.technique == Technique::chain) {
      return cells;
    } else if (!step.branches.empty() ||
               (step.links.empty() && !step.covers.empty() && step.tie == nullptr)) {
      return {};  // forcing chains and fish name the house of every strike
    } else if (!step.escapes.empty()) {
      // Only a digit that every way out shares is struck from afar.
      cells = step.houses.empty() && !step.pivots.is_single() ? step.pivots : CellSet();
    } else if (step.covers.size() < step.links.size()) {
      cells = step.links.front().from | step.links.back().to;
    }
    return (cells & marks_.places(digit)) - use_.struck.places(digit);
  }

  static bool is_wing(Technique technique) {
    using enum Technique;
    return std::ranges::count(std::array{xy_wing, xyz_wing, wxyz_wing, vwxyz_wing, uvwxyz_wing}, technique) !=
           0;
  }

  static CellSet earlier_than(Cell cell) { return CellSet::from_bits(CellSet{cell}.bits() - 1); }

  const Position& marks_;
  const HouseMap& map_;
  HiddenWindowUse use_;
};

std::vector<const House*> houses_meeting(CellSet cells, HouseKind kind, const HouseMap& map) {
  std::vector<const House*> houses;
  for (const House* house : map.houses()) {
    if (house->kind == kind && house->cells.meets(cells)) houses.push_back(house);
  }
  return houses;
}

std::string count_for(const House& hidden_window, const HouseMap& map) {
  for (const HouseKind kind : {HouseKind::row, HouseKind::column}) {
    const std::vector<const House*> lines = houses_meeting(hidden_window.cells, kind, map);
    CellSet band;
    for (const House* line : lines) band |= line->cells;
    const std::vector<const House*> windows = houses_meeting(band, HouseKind::window, map);
    if (windows.empty()) continue;
    return fmt::format("{} hold it three times, {} take two of those, and these are the cells left over",
                       listed(lines), listed(windows));
  }
  return "the grid holds it nine times, the four windows take four of those, the cells that each two "
         "neighbouring windows leave over in their three rows or columns take four more, and these are the "
         "cells that remain";
}

}  // namespace

HiddenWindowUse hidden_window_use(const Step& step, const Position& marks, const HouseMap& map) {
  return UseFinder(marks, map).find(step);
}

std::string introduction_of(const House& hidden_window, const HouseMap& map) {
  return fmt::format("Hidden window {} is {}. It holds each digit once, because {}.", hidden_window.number,
                     listed(hidden_window.cells), count_for(hidden_window, map));
}

}  // namespace windoku::logic
