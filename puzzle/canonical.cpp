#include "windoku/puzzle/canonical.hpp"

#include <algorithm>
#include <bitset>
#include <cstdint>

namespace windoku {
namespace {

using LineOrder = std::array<int, kSide>;
using LineSets = std::bitset<1 << kSide>;

// The sets of rows that houses span. Every variant is the same when transposed, so they serve for columns
// too.
LineSets spans_of(const Rules& rules) {
  LineSets spans;
  for (const House& house : rules.houses()) {
    unsigned rows = 0;
    for (const Cell cell : house.cells) rows |= 1U << cell.row();
    spans.set(rows);
  }
  return spans;
}

// Whether each span whose last line is `last` is taken to a span.
bool keeps_spans(const LineOrder& order, int last, const LineSets& spans) {
  for (unsigned span = 1U << last; span < 2U << last; ++span) {
    if (!spans[span]) continue;
    unsigned image = 0;
    for (int line = 0; line <= last; ++line) image |= (span >> line & 1) << order[line];
    if (!spans[image]) return false;
  }
  return true;
}

void list_line_orders(LineOrder order, int line, const LineSets& spans, std::vector<LineOrder>& orders) {
  if (line == kSide) orders.push_back(order);
  for (int other = line; other < kSide; ++other) {
    std::swap(order[line], order[other]);
    if (keeps_spans(order, line, spans)) list_line_orders(order, line + 1, spans, orders);
  }
}

bool parts_opposite_lines(const LineOrder& order) {
  for (int line = 0; line < kSide; ++line) {
    if (order[line] + order[kSide - 1 - line] != kSide - 1) return true;
  }
  return false;
}

bool keeps_houses(const CellPermutation& permutation, const Rules& rules) {
  return std::ranges::all_of(rules.houses(), [&](const House& house) {
    if (house.kind == HouseKind::row || house.kind == HouseKind::column) return true;
    CellSet image;
    for (const Cell cell : house.cells) image.insert(permutation[cell.index()]);
    return std::ranges::find(rules.houses(), image, &House::cells) != rules.houses().end();
  });
}

std::vector<CellPermutation> permutations_keeping(const Rules& rules) {
  // With no windows there are 1,296 orders, too many to pair up. Diagonals need opposite lines kept anyway.
  constexpr std::size_t kMostOrders = 64;
  std::vector<LineOrder> orders;
  list_line_orders({0, 1, 2, 3, 4, 5, 6, 7, 8}, 0, spans_of(rules), orders);
  if (orders.size() > kMostOrders) std::erase_if(orders, parts_opposite_lines);

  std::vector<CellPermutation> permutations;
  for (const LineOrder& rows : orders) {
    for (const LineOrder& columns : orders) {
      CellPermutation plain;
      CellPermutation transposed;
      for (const Cell cell : kCells) {
        plain[cell.index()] = Cell(rows[cell.row()], columns[cell.column()]);
        transposed[cell.index()] = Cell(columns[cell.column()], rows[cell.row()]);
      }
      if (!keeps_houses(plain, rules)) continue;
      permutations.push_back(plain);
      permutations.push_back(transposed);
    }
  }
  return permutations;
}

using Values = std::array<std::uint8_t, kCellCount>;  // 0 for a blank

// Digits are labelled in the order of their first appearance, which is the least of all labellings. Most
// images lose within a few cells.
void keep_lesser_image(const Values& values, const CellPermutation& permutation, Values& least) {
  std::array<std::uint8_t, kSide + 1> labels{};
  std::uint8_t used = 0;
  bool is_less = false;
  for (int index = 0; index < kCellCount; ++index) {
    const std::uint8_t value = values[permutation[index].index()];
    if (value != 0 && labels[value] == 0) labels[value] = ++used;
    if (!is_less && labels[value] > least[index]) return;
    is_less |= labels[value] < least[index];
    least[index] = labels[value];
  }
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
    : permutations_(permutations_keeping(Rules(rules.variant()))) {}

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
