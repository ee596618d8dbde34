// Numbers that stand outside the grid.
#include "windoku/puzzle/figures/kind.hpp"

namespace windoku {
namespace {

std::vector<Machine> little_killer(const Figure& figure, const FigureContext& /*context*/) {
  return {sum_machine(figure.cells(), value_of(figure))};
}

// Between the crusts, the state is the set of the first one and the digits since.
std::vector<Machine> sandwich(const Figure& figure, const FigureContext& /*context*/) {
  constexpr int kClosed = 1 << kSide;
  constexpr DigitSet kCrusts = {Digit(1), Digit(kSide)};
  const auto step = [=, wanted = value_of(figure)](int place, int state, Digit digit) {
    const bool is_crust = kCrusts.contains(digit);
    if (state == kClosed) return state_if(!is_crust, kClosed);
    const DigitSet grown = DigitSet::from_bits(state) | DigitSet{digit};
    int sum = 0;
    for (const Digit filling : grown - kCrusts) sum += filling.value();
    if (grown.includes(kCrusts)) return state_if(sum == wanted, kClosed);
    if (place == kSide - 1) return Machine::kRejected;
    return state == 0 && !is_crust ? 0 : state_if(grown.bits() != state && sum <= wanted, grown.bits());
  };
  return {{figure.cells(), step}};
}

}  // namespace

std::vector<FigureKind> clue_kinds() {
  return {
      {.name = "little-killer",
       .noun = "diagonal sum",
       .rule = "A number outside with an arrow is the sum of the diagonal that it points along, where digits "
               "may repeat.",
       .extent = Extent::diagonal,
       .most_cells = kSide,
       .value = {.least = 1, .most = kCellCount, .is_needed = true},
       .look = {.last = FigureLook::Sign::arrowhead},
       .link_key = "littlekillersum",
       .machines = little_killer},
      {.name = "sandwich",
       .noun = "sandwich sum",
       .rule = "A number beside a row or column is the sum of the digits between its 1 and its 9.",
       .extent = Extent::row_or_column,
       .fewest_cells = kSide,
       .most_cells = kSide,
       .value = {.least = 0, .most = 35, .is_needed = true},
       .link_key = "sandwichsum",
       .machines = sandwich},
  };
}

}  // namespace windoku
