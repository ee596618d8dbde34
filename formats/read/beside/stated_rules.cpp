#include "windoku/formats/read/beside/stated_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <stdexcept>

#include "windoku/formats/read/records.hpp"
#include "windoku/formats/read/sketch.hpp"

namespace windoku {
namespace {

// Counts the digits that stand again `step` cells on. No branches, since every puzzle passes through here.
int repeats_at(const Grid& grid, int step) {
  // In bytes, so that a vector holds the most.
  const auto value = [&](int index) {
    return static_cast<std::uint8_t>(grid[Cell(index)] ? grid[Cell(index)]->value() : 0);
  };
  std::uint8_t repeats = 0;
  for (int index = 0; index + step < kCellCount; ++index)
    repeats += static_cast<int>(value(index) != 0) & static_cast<int>(value(index) == value(index + step));
  return repeats;
}

Regions places_of_digits(const Grid& grid) {
  Regions places;
  for (const auto [cell, digit] : grid.clues()) places[digit.index()].insert(cell);
  return places;
}

}  // namespace

void add_rules(Record& record, const Rules& rules) {
  if (!record.puzzle) return;
  try {
    record.rules = record.rules ? RulesBuilder(*record.rules).add(rules.name()).build() : rules;
  } catch (const std::invalid_argument& error) {
    make_unreadable(record, error.what());
  }
}

void add_regions(Record& record, const Regions& regions) {
  if (record.regions) make_unreadable(record, "the puzzle has two maps of its regions");
  if (record.puzzle) record.regions = regions;
}

void add_mention(Record& record, std::string_view rule) {
  // Of more than this, one is sure not to be in force.
  if (record.mentioned_rules.size() > 2 * kMostFigures) return;
  if (std::ranges::count(record.mentioned_rules, rule) == 0) record.mentioned_rules.emplace_back(rule);
}

void inherit(Record& record, const Record& heading) {
  if (!heading.puzzle) make_unreadable(record, heading.problem);
  if (heading.rules) add_rules(record, *heading.rules);
  if (heading.regions) add_regions(record, *heading.regions);
  for (const std::string& rule : heading.mentioned_rules) add_mention(record, rule);
  if (!record.rules_text) record.rules_text = heading.rules_text;
}

bool is_map(const Grid& grid) {
  constexpr int kRepeatsInWindow = 6;
  return repeats_at(grid, 1) >= kRepeatsInWindow && repeats_at(grid, kSide) >= kRepeatsInWindow &&
         std::ranges::all_of(places_of_digits(grid), [](CellSet cells) { return cells.size() <= 2 * kSide; });
}

bool is_lone_map(const Record& record) {
  return record.puzzle && is_map(*record.puzzle) && !record.rules && !record.regions && record.struck.empty();
}

std::optional<Grid> map_of(std::string_view symbols) {
  if (symbols.size() != kCellCount) return std::nullopt;
  // Most are solutions, which repeat a digit only where a row ends.
  const auto has_repeat = [&](Cell cell) {
    return cell.column() > 0 && symbols[cell.index()] == symbols[cell.index() - 1];
  };
  if (std::ranges::none_of(kCells, has_repeat)) return std::nullopt;
  Grid map;
  std::string labels;
  for (const Cell cell : kCells) {
    const char symbol = symbols[cell.index()];
    if (kBlankSymbols.find(symbol) != std::string_view::npos) continue;
    if (labels.find(symbol) == std::string::npos) labels += symbol;
    if (labels.size() > kSide) return std::nullopt;
    map.place(cell, kDigits[labels.find(symbol)]);
  }
  return is_map(map) ? std::optional(map) : std::nullopt;
}

void add_map(Record& record, const Grid& map) {
  Regions parts = places_of_digits(map);
  const auto is_odd = [](CellSet part) { return !part.empty() && part.size() != kSide; };
  if (const auto odd = std::ranges::find_if(parts, is_odd); odd != parts.end()) {
    return make_unreadable(
        record, fmt::format("the map's region at {} has {} cells, not 9", odd->first().name(), odd->size()));
  }
  if (map.clue_count() >= kCellCount - kSide) {
    std::ranges::replace(parts, CellSet(), ~map.filled_cells());  // the label 0 reads as a blank
    return add_regions(record, parts);
  }
  RulesBuilder builder;
  for (const CellSet part : parts) {
    if (!part.empty()) builder.add_house(part);
  }
  add_rules(record, builder.build());
}

}  // namespace windoku
