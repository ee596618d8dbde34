#include "windoku/puzzle/canonical.hpp"

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <stdexcept>

namespace windoku {
namespace {

using LineOrder = std::array<int, kSide>;
using LineSets = std::bitset<1 << kSide>;

// The sets of rows, or of columns, that houses span.
LineSets spans_of(const Rules& rules, int (Cell::*line_of)() const) {
  LineSets spans;
  for (const House& house : rules.houses()) {
    unsigned lines = 0;
    for (const Cell cell : house.cells) lines |= 1U << (cell.*line_of)();
    spans.set(lines);
  }
  return spans;
}

// The orders of lines that take each span of `from` to one of `to`.
struct LineOrders {
  LineOrders(const LineSets& from, const LineSets& to) { extend({0, 1, 2, 3, 4, 5, 6, 7, 8}, 0, from, to); }

  std::vector<LineOrder> found;

  // Looks at the spans whose last line is `last`.
  static bool keeps_spans(const LineOrder& order, int last, const LineSets& from, const LineSets& to) {
    for (unsigned span = 1U << last; span < 2U << last; ++span) {
      if (!from[span]) continue;
      unsigned image = 0;
      for (int line = 0; line <= last; ++line) image |= (span >> line & 1) << order[line];
      if (!to[image]) return false;
    }
    return true;
  }

  void extend(LineOrder order, int line, const LineSets& from, const LineSets& to) {
    if (line == kSide) found.push_back(order);
    for (int other = line; other < kSide; ++other) {
      std::swap(order[line], order[other]);
      if (keeps_spans(order, line, from, to)) extend(order, line + 1, from, to);
    }
  }
};

bool parts_opposite_lines(const LineOrder& order) {
  for (int line = 0; line < kSide; ++line) {
    if (order[line] + order[kSide - 1 - line] != kSide - 1) return true;
  }
  return false;
}

bool keeps_rules(const CellPermutation& permutation, const Rules& rules) {
  const auto image_of = [&](CellSet cells) {
    CellSet image;
    for (const Cell cell : cells) image.insert(permutation[cell.index()]);
    return image;
  };
  const auto keeps_house = [&](const House& house) {
    if (house.kind == HouseKind::row || house.kind == HouseKind::column) return true;
    return std::ranges::find(rules.houses(), image_of(house.cells), &House::cells) != rules.houses().end();
  };
  const auto keeps_pair = [&](const House& pair) {
    const CellSet image = image_of(pair.cells);
    return rules.peers(image.first()).meets(image);
  };
  return std::ranges::all_of(rules.houses(), keeps_house) && std::ranges::all_of(rules.pairs(), keeps_pair);
}

std::vector<CellPermutation> permutations_keeping(const Rules& rules) {
  const LineSets rows = spans_of(rules, &Cell::row);
  const LineSets columns = spans_of(rules, &Cell::column);
  // For the rows and for the columns: as they lie, and transposed.
  std::array<std::array<LineOrders, 2>, 2> orders = {
      {{{{rows, rows}, {columns, columns}}}, {{{rows, columns}, {columns, rows}}}}};

  // With no windows there are 1,296 orders, too many to pair up. Diagonals need opposite lines kept anyway.
  constexpr std::size_t kMostOrders = 64;
  const bool too_many = std::max(orders[0][0].found.size(), orders[0][1].found.size()) > kMostOrders;

  std::vector<CellPermutation> permutations;
  for (const bool transposed : {false, true}) {
    auto& [of_rows, of_columns] = orders[transposed ? 1 : 0];
    if (too_many) std::erase_if(of_rows.found, parts_opposite_lines);
    if (too_many) std::erase_if(of_columns.found, parts_opposite_lines);
    for (const LineOrder& row_order : of_rows.found) {
      for (const LineOrder& column_order : of_columns.found) {
        CellPermutation permutation;
        std::ranges::transform(kCells, permutation.begin(), [&](Cell cell) {
          const int down = row_order[cell.row()];
          const int across = column_order[cell.column()];
          return transposed ? Cell(across, down) : Cell(down, across);
        });
        if (keeps_rules(permutation, rules)) permutations.push_back(permutation);
      }
    }
  }
  return permutations;
}

using Values = std::array<std::uint8_t, kCellCount>;  // 0 for a blank

// Digits are labelled in the order of their first appearance, which is the least of all labellings. Most
// images lose within a few cells.
void keep_lesser_image(const Values& values, const CellPermutation& permutation, Values& least) {
  // Most images lose by having a clue too soon.
  int index = 0;
  for (; index < kCellCount && least[index] == 0; ++index) {
    if (values[permutation[index].index()] != 0) return;
  }
  std::array<std::uint8_t, kSide + 1> labels{};
  std::uint8_t used = 0;
  bool is_less = false;
  for (; index < kCellCount; ++index) {
    const std::uint8_t value = values[permutation[index].index()];
    if (value != 0 && labels[value] == 0) labels[value] = ++used;
    if (!is_less && labels[value] > least[index]) return;
    is_less |= labels[value] < least[index];
    least[index] = labels[value];
  }
}

const Rules& with_free_digits(const Rules& rules) {
  if (rules.only_forbid_repeats()) return rules;
  throw std::invalid_argument("a puzzle with cages, lines or dots has no canonical form");
}

}  // namespace

Grid permuted(const Grid& grid, const CellPermutation& permutation) {
  Grid image;
  for (const Cell cell : kCells) {
    if (const auto digit = grid[permutation[cell.index()]]) image.place(cell, *digit);
  }
  return image;
}

// Hidden windows count even if the caller left them out, since one permutation exchanges them with boxes.
Canonicalizer::Canonicalizer(const Rules& rules)
    : permutations_(permutations_keeping(with_free_digits(rules).with_hidden_windows())) {}

Grid Canonicalizer::operator()(const Grid& grid) const {
  Values values{};
  for (const Cell cell : grid.filled_cells())
    values[cell.index()] = static_cast<std::uint8_t>(grid[cell]->value());
  Values least;
  least.fill(kSide + 1);
  for (const CellPermutation& permutation : permutations_) keep_lesser_image(values, permutation, least);

  Grid canonical;
  for (const Cell cell : kCells) {
    if (least[cell.index()] != 0) canonical.place(cell, Digit(least[cell.index()]));
  }
  return canonical;
}

}  // namespace windoku
