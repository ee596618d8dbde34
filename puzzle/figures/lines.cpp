// Figures that run from cell to cell.
#include <algorithm>
#include <bit>
#include <cstdlib>

#include "windoku/puzzle/figures/kind.hpp"

namespace windoku {
namespace {

// The state is the last digit.
std::vector<Machine> thermometer(const Figure& figure, const FigureContext& /*context*/) {
  const auto step = [](int, int last, Digit digit) { return state_if(digit.value() > last, digit.value()); };
  return {{.cells = figure.cells(), .step = step, .bars_repeats = true}};
}

std::vector<Machine> whisper(const Figure& figure, const FigureContext& /*context*/) {
  return {{figure.cells(), [gap = value_of(figure)](int place, int last, Digit digit) {
             return state_if(place == 0 || std::abs(digit.value() - last) >= gap, digit.value());
           }}};
}

// The state is the bulb's number, less the digits so far.
template <int BulbCells>
std::vector<Machine> arrow(const Figure& figure, const FigureContext& /*context*/) {
  const auto step = [last = std::ssize(figure.cells()) - 1](int place, int left, Digit digit) {
    if (place < BulbCells) return 10 * left + digit.value();
    return state_if(place == last ? left == digit.value() : left > digit.value(), left - digit.value());
  };
  return {{.cells = figure.cells(), .step = step, .minds_peers = true}};
}

// The state is the set of digits so far. A cell that the line visits again counts once.
std::vector<Machine> renban(const Figure& figure, const FigureContext& /*context*/) {
  CellSet cells;
  for (const Cell cell : figure.cells()) cells.insert(cell);
  const auto step = [size = cells.size()](int, int state, Digit digit) {
    const unsigned grown = (DigitSet::from_bits(state) | DigitSet{digit}).bits();
    const int span = static_cast<int>(std::bit_width(grown)) - std::countr_zero(grown);
    return state_if(static_cast<int>(grown) != state && span <= size, static_cast<int>(grown));
  };
  return {{.cells = {cells.begin(), cells.end()}, .step = step, .bars_repeats = true}};
}

std::vector<Machine> palindrome(const Figure& figure, const FigureContext& /*context*/) {
  const std::vector<Cell>& cells = figure.cells();
  std::vector<Machine> pairs;
  for (std::size_t place = 0; place < cells.size() / 2; ++place)
    pairs.push_back(pair_machine(cells[place], cells[cells.size() - 1 - place], std::equal_to()));
  return pairs;
}

// It reads both ends first. The state is then the lower and the higher of them, as a two-digit number.
std::vector<Machine> between(const Figure& figure, const FigureContext& /*context*/) {
  std::vector<Cell> cells = figure.cells();
  std::rotate(cells.begin() + 1, cells.end() - 1, cells.end());
  return {{cells, [](int place, int ends, Digit digit) {
             const int value = digit.value();
             if (place < 2) return place == 0 ? value : 10 * std::min(ends, value) + std::max(ends, value);
             return state_if(value > ends / 10 && value < ends % 10, ends);
           }}};
}

// It reads the shortest stretch first. The state is that one's sum, times 100, and the sum of the stretch in
// hand.
std::vector<Machine> region_sum(const Figure& figure, const FigureContext& context) {
  std::vector<std::vector<Cell>> stretches;
  CellSet region;
  for (const Cell cell : figure.cells()) {
    if (!region.contains(cell)) stretches.emplace_back();
    stretches.back().push_back(cell);
    region = std::ranges::find_if(context.houses, [&](const House& house) {
               return house.is_box_or_region() && house.cells.contains(cell);
             })->cells;
  }
  if (stretches.size() == 1) return {};
  std::ranges::stable_sort(stretches, {}, [](const std::vector<Cell>& cells) { return cells.size(); });
  std::vector<Cell> cells;
  std::vector<bool> ends_stretch;
  for (const std::vector<Cell>& stretch : stretches) {
    cells.insert(cells.end(), stretch.begin(), stretch.end());
    ends_stretch.resize(cells.size());
    ends_stretch.back() = true;
  }
  const auto step = [ends_stretch](int place, int state, Digit digit) {
    const int wanted = state / 100;
    const int sum = state % 100 + digit.value();
    if (sum > (wanted == 0 ? 99 : wanted)) return Machine::kRejected;
    return ends_stretch[place] ? state_if(wanted == 0 || sum == wanted, 100 * sum) : 100 * wanted + sum;
  };
  return {{.cells = cells, .step = step, .minds_peers = true}};
}

}  // namespace

std::vector<FigureKind> line_kinds() {
  using Ink = FigureLook::Ink;
  using Sign = FigureLook::Sign;
  using Stroke = FigureLook::Stroke;
  return {
      {.name = "thermo",
       .noun = "thermometer",
       .rule = "Digits increase along a thermometer, from its bulb.",
       .extent = Extent::line,
       .fewest_cells = 2,
       .most_cells = kSide,
       .look = {Ink::grey, Stroke::thick, Sign::disc},
       .link_key = "thermometer",
       .machines = thermometer},
      {.name = "arrow",
       .noun = "arrow",
       .rule = "The digits along an arrow add up to the digit in its circle.",
       .extent = Extent::line,
       .fewest_cells = 2,
       .most_cells = 1 + kSide,
       .look = {Ink::grey, Stroke::thin, Sign::ring, Sign::arrowhead},
       .link_key = "arrow",
       .machines = arrow<1>},
      {.name = "pill",
       .noun = "pill arrow",
       .rule = "The digits along an arrow add up to the two-digit number in its pill.",
       .extent = Extent::pill_and_line,
       .fewest_cells = 4,
       .look = {Ink::grey, Stroke::thin, Sign::pill, Sign::arrowhead},
       .link_key = "arrow",
       .machines = arrow<2>},
      {.name = "whisper",
       .noun = "whisper line",
       .rule = "Neighbours on a green line differ by at least 5, or by the number that the line shows.",
       .extent = Extent::either_way,
       .fewest_cells = 2,
       .value = {.least = 1, .most = kSide - 1, .usual = 5},
       .look = {Ink::green, Stroke::dashed},
       .link_key = "whispers",
       .machines = whisper},
      {.name = "renban",
       .noun = "renban line",
       .rule = "A purple line holds consecutive digits, in any order and with no repeat.",
       .extent = Extent::either_way,
       .fewest_cells = 2,
       .look = {Ink::purple, Stroke::hollow},
       .link_key = "renban",
       .machines = renban},
      {.name = "palindrome",
       .noun = "palindrome",
       .rule = "The digits on a plain grey line read the same from both ends.",
       .extent = Extent::either_way,
       .fewest_cells = 2,
       .look = {Ink::grey, Stroke::thick},
       .link_key = "palindrome",
       .machines = palindrome},
      {.name = "between",
       .noun = "between line",
       .rule = "The digits on a line between two circles lie strictly between the digits in the circles.",
       .extent = Extent::either_way,
       .fewest_cells = 3,
       .look = {Ink::grey, Stroke::thin, Sign::ring, Sign::ring},
       .link_key = "betweenline",
       .machines = between},
      {.name = "region-sum",
       .noun = "region-sum line",
       .rule = "The heavy borders cut a blue line into stretches that all have the same sum.",
       .extent = Extent::either_way,
       .fewest_cells = 2,
       .look = {Ink::blue, Stroke::dotted},
       .link_key = "regionsumline",
       .machines = region_sum},
  };
}

}  // namespace windoku
