// The keys of f-puzzles' JSON.
#include <algorithm>
#include <array>
#include <stdexcept>

#include "windoku/formats/fpuzzles_keys.hpp"
#include "windoku/formats/read/links/figures_input.hpp"
#include "windoku/formats/read/links/link_draft.hpp"
#include "windoku/formats/read/links/link_input.hpp"
#include "windoku/formats/read/records.hpp"
#include "windoku/puzzle/shapes.hpp"

namespace windoku {
namespace fpuzzles {
namespace {

using Tree = LinkDraft::Tree;

// A player's own work, and an exporter's copy of `region`.
constexpr auto kIdleCellKeys = std::to_array<std::string_view>(
    {"given", "region", kShownMarksKey, "cornerPencilMarks", "highlight", "highlightArray", "_region"});

void read_cell(LinkDraft& draft, Cell cell, const Tree& entry) {
  const bool is_given = has_set(entry, "given") && entry.contains("value");
  for (const auto& item : entry.items()) {
    const std::string& key = item.key();
    if (!is_set(item.value()) || std::ranges::count(kIdleCellKeys, key) > 0) continue;
    if (key == "value") {
      if (is_given) draft.record.puzzle->place(cell, digit_of_value(item.value(), cell));
    } else if (key == kGivenMarksKey) {
      DigitSet allowed;
      for (const Tree& mark : item.value()) allowed.insert(digit_of_value(mark, cell));
      if (!is_given) limit_cell(draft.record, cell, allowed);
    } else if (key == "c" || key == "cArray") {
      draft.coloured.insert(cell);
    } else if (key != "parity" || !take_cell_figure(draft, cell, item.value())) {
      draft.unknown.insert(key);
    }
  }
}

void read_grid(LinkDraft& draft, const std::string& /*key*/, const Tree& rows) {
  std::string labels;
  for (const Cell cell : kCells) {
    const Tree& entry = entry_of_cell(rows, cell);
    read_cell(draft, cell, entry);
    draft.has_entries |= has_set(entry, "value") && entry["value"] != 0;
    labels += Digit(cell.row() / 3 * 3 + cell.column() / 3 + 1).symbol();
    if (!entry.contains("region")) continue;
    if (entry["region"].is_null()) throw std::invalid_argument(cell.name() + " lies in no region");
    labels.back() = digit_of_value(entry["region"], cell, 1).symbol();
  }
  draft.regions = parse_regions(labels);
}

// Sites disagree on what "the same place" in a region is.
void read_disjoint(LinkDraft& draft, const std::string& key, const Tree& value) {
  if (draft.regions && RulesBuilder().set_regions(*draft.regions).build().has(HouseKind::region))
    draft.unknown.insert(key + " in a jigsaw");
  LinkDraft::read_metadata(draft, key, value);
}

void read_diagonal(LinkDraft& draft, const std::string& key, const Tree& /*value*/) {
  draft.rules.add_house(shapes_of(HouseKind::diagonal)[key == kDiagonalKeys.front() ? 0 : 1].cells);
}

void read_extra_houses(LinkDraft& draft, const std::string& /*key*/, const Tree& houses) {
  for (const Tree& house : houses) draft.rules.add_house(set_of_cells(cells_of_entry(house)));
}

void read_drawn_cages(LinkDraft& draft, const std::string& key, const Tree& cages) {
  for (const Tree& cage : cages) {
    if (cage.contains(kDrawingSourceKey) && cage[kDrawingSourceKey] == kHouseLetterSource) {
      draft.coloured |= set_of_cells(cells_of_entry(cage));
    } else if (!has_set(cage, "value") || !draft.take_metadata_cage(cage)) {
      draft.unknown.insert(key);
    }
  }
}

constexpr auto kKeys = std::to_array<LinkDraft::Key>({
    {"title", LinkDraft::read_metadata},
    {"grid", read_grid},
    {"ruleset", LinkDraft::read_metadata},
    {"solution", LinkDraft::read_metadata},
    {"antiknight", LinkDraft::read_metadata},
    {"antiking", LinkDraft::read_metadata},
    {kDisjointKey, read_disjoint},
    {kDiagonalKeys.front(), read_diagonal},
    {kDiagonalKeys.back(), read_diagonal},
    {kExtraHousesKey, read_extra_houses},
    {kDrawnCagesKey, read_drawn_cages},
    {"size"},
    {"author"},
    {"highlightConflicts"},
    {"disabledlogic"},
    {"truecandidatesoptions"},
});

}  // namespace
}  // namespace fpuzzles

Record read_fpuzzles(const nlohmann::json& object, Gate& gate) {
  if (!has_set(object, "grid")) return {.problem = std::string(kDamagedLink)};
  static const std::vector<LinkDraft::Key> keys = [] {
    std::vector<LinkDraft::Key> all = figure_keys();
    all.insert(all.begin(), fpuzzles::kKeys.begin(), fpuzzles::kKeys.end());
    return all;
  }();
  return LinkDraft::read(object, keys, gate);
}

}  // namespace windoku
