// Figures about which digits some cells hold, in any order.
#include "windoku/puzzle/figures/kind.hpp"

namespace windoku {
namespace {

// The state is the set of digits so far.
std::vector<Machine> cage(const Figure& figure, const FigureContext& /*context*/) {
  const std::optional<int> sum = figure.value();
  const auto last = std::ssize(figure.cells()) - 1;
  const auto step = [=](int place, int state, Digit digit) {
    const DigitSet used = DigitSet::from_bits(state);
    int total = digit.value();
    for (const Digit earlier : used) total += earlier.value();
    const bool can_add_up = !sum || (place == last ? total == sum : total < sum);
    return state_if(!used.contains(digit) && can_add_up, (used | DigitSet{digit}).bits());
  };
  return {{.cells = figure.cells(), .step = step, .bars_repeats = true, .sum = sum}};
}

// The state has a bit for each listed digit that has been met.
std::vector<Machine> quadruple(const Figure& figure, const FigureContext& /*context*/) {
  const std::string listed = std::to_string(value_of(figure));
  const auto step = [listed](int place, int met, Digit digit) {
    std::size_t at = listed.find(digit.symbol());
    while (at != std::string::npos && (met >> at & 1) != 0) at = listed.find(digit.symbol(), at + 1);
    if (at != std::string::npos) met |= 1 << at;
    return state_if(place < 3 || met == (1 << listed.size()) - 1, met);
  };
  return {{.cells = figure.cells(), .step = step}};
}

template <int Remainder>
std::vector<Machine> parity(const Figure& figure, const FigureContext& /*context*/) {
  return {{figure.cells(), [](int, int, Digit digit) { return state_if(digit.value() % 2 == Remainder); }}};
}

}  // namespace

std::vector<FigureKind> cage_kinds() {
  using Ink = FigureLook::Ink;
  using Sign = FigureLook::Sign;
  return {
      {.name = "killer",
       .noun = "cage",
       .rule = "The digits in a dashed cage differ, and add up to the number in its corner, if it has one.",
       .extent = Extent::area,
       .most_cells = kSide,
       .value = {.least = 1, .most = 45},
       .link_key = "killercage",
       .machines = cage},
      {.name = "quadruple",
       .noun = "quadruple",
       .rule = "The digits in a circle on a corner stand in the four cells around it.",
       .extent = Extent::corner,
       .fewest_cells = 4,
       .most_cells = 4,
       .value = {.least = 1, .most = 9999, .is_needed = true, .lists_digits = true},
       .look = {.first = Sign::ring},
       .link_key = "quadruple",
       .machines = quadruple},
      {.name = "odd",
       .noun = "odd circle",
       .rule = "A cell with a grey circle holds an odd digit.",
       .extent = Extent::cell,
       .most_cells = 1,
       .look = {.ink = Ink::grey, .first = Sign::disc},
       .link_key = "odd",
       .machines = parity<1>},
      {.name = "even",
       .noun = "even square",
       .rule = "A cell with a grey square holds an even digit.",
       .extent = Extent::cell,
       .most_cells = 1,
       .look = {.ink = Ink::grey, .first = Sign::square},
       .link_key = "even",
       .machines = parity<0>},
  };
}

}  // namespace windoku
