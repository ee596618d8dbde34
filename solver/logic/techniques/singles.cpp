// A cell with one digit left, or a digit with one place left in a house.
#include "windoku/solver/logic/technique.hpp"

namespace windoku::logic {
namespace {

constexpr int kOutsideABoxTenths = 15;

}  // namespace

std::optional<Step> find_last_cell(const Position& position) {
  for (const House* house : position.map().houses()) {
    const CellSet blank = position.blank_cells() & house->cells;
    if (!blank.is_single()) continue;
    const DigitSet digits = position.digits(blank.first());
    return Step{.technique = Technique::last_cell,
                .placed = Placement{blank.first(), digits.first()},
                .houses = {house},
                .cells = blank,
                .digits = digits};
  }
  return std::nullopt;
}

std::optional<Step> find_hidden_single(const Position& position, const Changes& changes) {
  for (const House* house : position.map().houses()) {
    if (!house->cells.meets(changes.cells)) continue;
    for (const Digit digit : kDigits) {
      const CellSet places = position.places(digit, *house);
      if (!places.is_single()) continue;
      return Step{
          .technique = Technique::hidden_single,
          .tenths = house->is_box_or_region() ? base_tenths(Technique::hidden_single) : kOutsideABoxTenths,
          .placed = Placement{places.first(), digit},
          .houses = {house},
          .cells = places,
          .digits = {digit},
          .premises = {house->cells, {digit}}};
    }
  }
  return std::nullopt;
}

std::optional<Step> find_naked_single(const Position& position) {
  for (const Cell cell : position.blank_cells()) {
    const DigitSet digits = position.digits(cell);
    if (!digits.is_single()) continue;
    return Step{.technique = Technique::naked_single,
                .placed = Placement{cell, digits.first()},
                .cells = {cell},
                .digits = digits,
                .premises = {{cell}, DigitSet::all()}};
  }
  return std::nullopt;
}

}  // namespace windoku::logic
