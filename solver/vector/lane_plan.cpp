#include "windoku/solver/vector/lane_plan.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace windoku {
namespace {

using Offsets = std::set<std::size_t>;

// The houses found so far on the same three lines.
struct BandDraft {
  std::vector<std::size_t> places;
  std::vector<CellSet> houses;
};

// By their lines, the houses in which three lines cross three places. `line_of` is a cell's share of its
// index.
std::map<Offsets, BandDraft> crossings_in(const Rules& rules, int (*line_of)(Cell)) {
  std::map<Offsets, BandDraft> drafts;
  for (const House& house : rules.houses()) {
    Offsets lines;
    Offsets places;
    for (const Cell cell : house.cells) {
      lines.insert(line_of(cell));
      places.insert(cell.index() - line_of(cell));
    }
    if (lines.size() != 3 || places.size() != 3) continue;
    BandDraft& draft = drafts[lines];
    if (std::ranges::find_first_of(draft.places, places) != draft.places.end()) continue;
    draft.places.insert(draft.places.end(), places.begin(), places.end());
    draft.houses.push_back(house.cells);
  }
  return drafts;
}

}  // namespace

LanePlan::LanePlan(const Rules& stated) {
  const Rules rules = stated.with_hidden_windows();
  std::vector<CellSet> in_bands;
  for (const auto line_of :
       {+[](Cell cell) { return cell.row() * kSide; }, +[](Cell cell) { return cell.column(); }}) {
    for (const auto& [lines, draft] : crossings_in(rules, line_of)) {
      if (draft.places.size() < kSide) continue;
      Band& band = bands.emplace_back();
      std::ranges::copy(lines, band.lines.begin());
      std::ranges::copy(draft.places, band.places.begin());
      in_bands.insert(in_bands.end(), draft.houses.begin(), draft.houses.end());
      for (const std::size_t line : lines) {
        CellSet& cells = in_bands.emplace_back();
        for (const std::size_t place : draft.places) cells.insert(kCells.at(line + place));
      }
    }
  }
  for (const bool is_row : {false, true}) {
    for (const House& house : rules.houses()) {
      if ((house.kind == HouseKind::row) == is_row &&
          (is_row || std::ranges::count(in_bands, house.cells) == 0))
        std::ranges::copy(house.cells, houses.emplace_back().begin());
    }
  }
}

}  // namespace windoku
