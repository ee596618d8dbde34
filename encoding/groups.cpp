#include "windoku/encoding/groups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace windoku {
namespace {

Group group_of(Cell cell) {
  Group group{fmt::format("cell_{}_{}", cell.row() + 1, cell.column() + 1), true};
  for (const Digit digit : kDigits) group.members.push_back({cell, digit});
  return group;
}

Group group_of(const House& house, Digit digit) {
  Group group{fmt::format("{} {} digit {}", name_of(house.kind), house.number, digit.value()),
              !house.is_pair()};
  std::ranges::replace(group.name, ' ', '_');
  std::erase(group.name, '\'');
  group.members.reserve(kSide);
  for (const Cell cell : house.cells) group.members.push_back({cell, digit});
  return group;
}

}  // namespace

std::vector<Family> families_of(const Rules& rules) {
  std::vector<Family> families = {{"cell"}};
  for (const Cell cell : kCells) families.back().groups.push_back(group_of(cell));
  for (const std::span<const House> list : {rules.houses(), rules.pairs()}) {
    for (const House& house : list) {
      if (families.back().name != name_of(house.kind)) families.push_back({std::string(name_of(house.kind))});
      for (const Digit digit : kDigits) families.back().groups.push_back(group_of(house, digit));
    }
  }
  return families;
}

std::string variable_name(Placement placement) {
  const auto [cell, digit] = placement;
  return fmt::format("x_{}_{}_{}", cell.row() + 1, cell.column() + 1, digit.value());
}

const Grid& require_full(const Grid& blocked) {
  if (!blocked.is_full()) throw std::invalid_argument("the solution to block has a blank cell");
  return blocked;
}

}  // namespace windoku
