#include "windoku/puzzle/figures/rule_of_45.hpp"

#include <algorithm>
#include <set>

namespace windoku {
namespace {

constexpr int kHouseSum = 45;

struct HouseGroup {
  std::vector<const House*> houses;
  CellSet cells;

  [[nodiscard]] HouseGroup with(const House& house) const {
    HouseGroup grown{houses, cells | house.cells};
    grown.houses.push_back(&house);
    return grown;
  }
};

std::vector<const Diagram*> separate_cages(const Rules& rules) {
  std::vector<const Diagram*> cages;
  CellSet covered;
  for (const Diagram& diagram : rules.diagrams()) {
    if (!diagram.sum || diagram.cells.meets(covered)) continue;
    cages.push_back(&diagram);
    covered |= diagram.cells;
  }
  return cages;
}

std::vector<HouseGroup> groups_of(std::span<const House> houses, std::span<const Diagram* const> cages) {
  const auto is_line = [](const House& house) {
    return house.kind == HouseKind::row || house.kind == HouseKind::column;
  };
  std::vector<HouseGroup> groups;
  for (auto first = houses.begin(); first != houses.end(); ++first) {
    const HouseGroup alone = groups.emplace_back(HouseGroup().with(*first));
    for (const House& other : std::span(first + 1, houses.end())) {
      const auto joins = [&](const Diagram* cage) {
        return cage->cells.meets(first->cells) && cage->cells.meets(other.cells);
      };
      if (is_line(*first) && other.kind == first->kind) {
        groups.push_back(groups.back().with(other));
      } else if (!is_line(*first) && !other.cells.meets(first->cells) && std::ranges::any_of(cages, joins)) {
        groups.push_back(alone.with(other));
      }
    }
  }
  std::ranges::stable_sort(groups, {}, [](const HouseGroup& group) { return group.houses.size(); });
  return groups;
}

}  // namespace

// The cells of one house are read together, so that the diagram knows them to differ.
Diagram ImpliedSum::diagram(const Rules& rules) const {
  Peers peers;
  for (const Cell cell : cells) peers[cell.index()] = rules.peers(cell);
  std::vector<Cell> order;
  for (CellSet left = cells; !left.empty();) {
    const auto share = [&](const House& house) { return (house.cells & left).size(); };
    const CellSet most = std::ranges::max_element(rules.houses(), {}, share)->cells & left;
    order.insert(order.end(), most.begin(), most.end());
    left -= most;
  }
  return {sum_machine(order, sum), peers};
}

std::vector<ImpliedSum> rule_of_45(const Rules& rules, int most_cells) {
  const std::vector<const Diagram*> cages = separate_cages(rules);
  if (cages.empty()) return {};
  std::set<__uint128_t> known = {0};
  for (const Diagram* cage : cages) known.insert(cage->cells.bits());
  std::vector<ImpliedSum> sums;
  for (const auto& [houses, cells] : groups_of(rules.houses(), cages)) {
    const int total = kHouseSum * static_cast<int>(houses.size());
    ImpliedSum inside{houses, {}, false, cells, total};
    ImpliedSum outside{houses, {}, true, {}, -total};
    for (const Diagram* cage : cages) {
      if (!cage->cells.meets(cells)) continue;
      outside.cages.push_back(cage);
      outside.cells |= cage->cells;
      outside.sum += *cage->sum;
      if (!cells.includes(cage->cells)) continue;
      inside.cages.push_back(cage);
      inside.cells -= cage->cells;
      inside.sum -= *cage->sum;
    }
    outside.cells = outside.cells.includes(cells) ? outside.cells - cells : CellSet();
    for (const ImpliedSum* found : {&inside, &outside}) {
      if (!found->cages.empty() && found->cells.size() <= most_cells &&
          known.insert(found->cells.bits()).second)
        sums.push_back(*found);
    }
  }
  return sums;
}

}  // namespace windoku
