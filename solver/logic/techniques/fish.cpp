// A digit's places in n rows lie in n columns, or the other way round. The scale rates a fish that uses a box
// or a window as a loop of strong links, so strong_links.cpp finds those.
#include "windoku/solver/logic/technique.hpp"
#include "windoku/solver/logic/techniques/pigeonholes.hpp"

namespace windoku::logic {
namespace {

constexpr std::array kFish = {Technique::x_wing, Technique::swordfish, Technique::jellyfish};

using Lines = DigitSet;  // parallel lines, by their numbers

std::vector<const House*> houses_of(const HouseMap& map, HouseKind kind, Lines lines) {
  std::vector<const House*> houses;
  for (const House* house : map.houses()) {
    if (house->kind == kind && lines.contains(Digit(house->number))) houses.push_back(house);
  }
  return houses;
}

CellSet cells_of(const std::vector<const House*>& houses) {
  CellSet cells;
  for (const House* house : houses) cells |= house->cells;
  return cells;
}

std::optional<Step> find_fish_in(const Position& position, Digit digit, HouseKind base_kind, int size) {
  const bool in_rows = base_kind == HouseKind::row;
  std::array<Lines, kSide> crossings;
  for (const Cell cell : position.places(digit))
    crossings[in_rows ? cell.row() : cell.column()].insert(kDigits[in_rows ? cell.column() : cell.row()]);
  Pigeonholes<Lines, Lines> lines(size);
  for (const Digit line : kDigits) lines.add({line}, crossings[line.index()]);

  return lines.find([&](Lines bases, Lines covers) -> std::optional<Step> {
    const auto meets_covers = [&](Digit line) { return crossings[line.index()].meets(covers); };
    if (std::ranges::none_of(~bases, meets_covers)) return std::nullopt;
    Step step{.technique = kFish.at(size - 2),
              .houses = houses_of(position.map(), base_kind, bases),
              .covers = houses_of(position.map(), in_rows ? HouseKind::column : HouseKind::row, covers),
              .digits = {digit}};
    step.cells = position.places(digit) & cells_of(step.houses);
    step.struck = position.candidates(cells_of(step.covers) - step.cells, {digit});
    step.premises = {cells_of(step.houses), {digit}};
    return step;
  });
}

}  // namespace

std::optional<Step> find_fish(const Position& position, int size, const Changes& changes) {
  for (const HouseKind base_kind : {HouseKind::column, HouseKind::row}) {
    for (const Digit digit : changes.digits) {
      if (auto step = find_fish_in(position, digit, base_kind, size)) return step;
    }
  }
  return std::nullopt;
}

}  // namespace windoku::logic
