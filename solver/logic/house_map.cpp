#include "windoku/solver/logic/house_map.hpp"

#include <algorithm>

namespace windoku::logic {
namespace {

int scanning_order(const House* house) {
  if (house->is_box_or_region()) return 0;
  if (house->kind == HouseKind::column) return 1;
  return house->kind == HouseKind::hidden_window ? 3 : 2;
}

}  // namespace

HouseMap::HouseMap(const Rules& rules, TechniqueSet allowed) : rules_(rules), allowed_(allowed) {
  for (const House& house : rules_.houses()) houses_.push_back(&house);
  std::ranges::stable_sort(houses_, {}, scanning_order);
  for (const Cell cell : kCells) {
    constexpr int kUsualHouses = 6;
    houses_of_[cell.index()].reserve(kUsualHouses);
    peers_[cell.index()] = peers_by_move_[cell.index()] = rules_.peers(cell);
  }
  for (const House* house : houses_) {
    for (const Cell cell : house->cells) {
      houses_of_[cell.index()].push_back(house);
      peers_by_move_[cell.index()] -= house->cells;
    }
  }
  if (!rules_.only_forbid_repeats()) ties_ = std::make_shared<const std::deque<Tie>>(ties_of(rules_));
}

const House* HouseMap::house_around(CellSet cells) const {
  for (const House* house : houses_of(cells.first())) {
    if (house->cells.includes(cells)) return house;
  }
  if (!peers_by_move(cells.first()).meets(cells)) return nullptr;
  const auto pair = std::ranges::find(rules_.pairs(), cells, &House::cells);
  return pair == rules_.pairs().end() ? nullptr : &*pair;
}

}  // namespace windoku::logic
