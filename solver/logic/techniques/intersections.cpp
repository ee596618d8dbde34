// A house must hold a digit somewhere, so a cell that sees all its places there cannot.
#include "windoku/solver/logic/technique.hpp"

namespace windoku::logic {
namespace {

bool are_alike(const House& one, const House& other) {
  const auto family = [](HouseKind kind) {
    return kind == HouseKind::hidden_window ? HouseKind::window : kind;
  };
  return family(one.kind) == family(other.kind);
}

Technique direct_technique_from(const House& source) {
  return source.is_box_or_region() ? Technique::direct_pointing : Technique::direct_claiming;
}

// The direct form needs no pencil marks: the single appears in a house of the same kind as the source.
std::optional<Step> find_single_beside(const Position& position, Digit digit, const House& source,
                                       const House& cover) {
  const CellSet lost = position.places(digit, cover) - source.cells;
  if (lost.empty()) return std::nullopt;
  for (const House* target : position.map().houses()) {
    if (!target->cells.meets(lost) || !are_alike(*target, source)) continue;
    const CellSet left = position.places(digit, *target) - lost;
    if (!left.is_single()) continue;
    return Step{.technique = direct_technique_from(source),
                .placed = Placement{left.first(), digit},
                .houses = {&source, target},
                .covers = {&cover},
                .cells = position.places(digit, source),
                .digits = {digit},
                .premises = {source.cells | target->cells, {digit}}};
  }
  return std::nullopt;
}

Step intersection_step(Technique technique, const House& source, Digit digit, CellSet places, CellSet lost) {
  return {.technique = technique,
          .struck = {lost, {digit}},
          .houses = {&source},
          .cells = places,
          .digits = {digit},
          .premises = {source.cells, {digit}}};
}

// The part of an intersection that acts through one other house.
std::optional<Step> pointing_or_claiming(const HouseMap& map, const House& source, Digit digit,
                                         CellSet places, CellSet lost) {
  const Technique technique = source.is_box_or_region() ? Technique::pointing : Technique::claiming;
  if (!map.allows(technique)) return std::nullopt;
  for (const House* cover : map.houses_of(places.first())) {
    if (cover->cells.includes(places) && cover->cells.meets(lost))
      return intersection_step(technique, source, digit, places, lost & cover->cells);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Step> find_direct_intersection(const Position& position, const Changes& changes) {
  for (const House* source : position.map().houses()) {
    if (!position.map().allows(direct_technique_from(*source))) continue;
    for (const Digit digit : changes.digits) {
      const CellSet places = position.places(digit, *source);
      if (places.empty()) continue;
      for (const House* cover : position.map().houses_of(places.first())) {
        if (cover == source || !cover->cells.includes(places)) continue;
        if (auto step = find_single_beside(position, digit, *source, *cover)) return step;
      }
    }
  }
  return std::nullopt;
}

// The scale tells pointing and claiming from other intersections only under plain rules. Only a jigsaw has
// all three. A player who knows just those two may use them under any rules.
std::optional<Step> find_intersection(const Position& position, const Changes& changes) {
  const HouseMap& map = position.map();
  std::optional<Step> general;
  for (const House* source : map.houses()) {
    if (!source->cells.meets(changes.cells)) continue;
    for (const Digit digit : changes.digits) {
      const CellSet places = position.places(digit, *source);
      if (places.empty()) continue;
      const CellSet lost = position.places_seeing(digit, places);
      if (lost.empty()) continue;
      if (!general && map.allows(Technique::intersection))
        general = intersection_step(Technique::intersection, *source, digit, places, lost);
      if (general && !map.is_plain()) return general;
      if (auto step = pointing_or_claiming(map, *source, digit, places, lost)) return step;
    }
  }
  return general;
}

}  // namespace windoku::logic
