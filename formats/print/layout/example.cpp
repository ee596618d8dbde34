#include "windoku/formats/print/layout/example.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "windoku/puzzle/shapes.hpp"

namespace windoku::print {

Example example_for(const Rules& rules) {
  const House& third = *std::ranges::find_if(rules.houses(), [&](const House& house) {
    return rules.has(HouseKind::window) ? house.kind == HouseKind::window : house.is_box_or_region();
  });
  const Cell cell = *std::next(third.cells.begin(), kSide / 2);
  const CellSet row = shapes_of(HouseKind::row)[cell.row()].cells;
  const CellSet column = shapes_of(HouseKind::column)[cell.column()].cells;

  CellSet every_other;
  for (int index = 0; index < kCellCount; index += 2) every_other.insert(Cell(index));

  Example example = {.cell = cell, .third_house = third.kind};
  // Prefers cells that lie in this house alone, and among those every other one, as a real puzzle might.
  const auto show = [&](std::vector<int> digits, CellSet house, CellSet others) {
    for (const CellSet part : {(house - others) & every_other, house - others, house - CellSet{cell}}) {
      for (const Cell place : part - example.clues.filled_cells()) {
        if (digits.empty()) return;
        example.clues.place(place, Digit(digits.back()));
        digits.pop_back();
      }
    }
  };
  show({7, 8}, third.cells, row | column);
  show({5, 4, 6}, column, third.cells);
  show({3, 1, 2}, row, third.cells);
  return example;
}

}  // namespace windoku::print
