#include "windoku/formats/print/marking.hpp"

#include <array>

#include "windoku/formats/print/limits.hpp"

namespace windoku::print {
namespace {

CellSet with_neighbours(CellSet cells) {
  CellSet grown = cells;
  for (const Cell cell : cells) {
    if (cell.row() > 0) grown.insert(Cell(cell.row() - 1, cell.column()));
    if (cell.row() < kSide - 1) grown.insert(Cell(cell.row() + 1, cell.column()));
    if (cell.column() > 0) grown.insert(Cell(cell.row(), cell.column() - 1));
    if (cell.column() < kSide - 1) grown.insert(Cell(cell.row(), cell.column() + 1));
  }
  return grown;
}

bool is_in_one_piece(CellSet house) {
  CellSet piece = {house.first()};
  for (int step = 1; step < kSide; ++step) piece = with_neighbours(piece) & house;
  return piece == house;
}

void add_badge(Marking& marking, CellSet house) {
  std::array<CellSet, 4> taken;
  for (const Marking::Badge& badge : marking.badges) taken.at(badge.corner) |= badge.cells;
  int corner = 0;
  while (corner < std::ssize(taken) && taken.at(corner).meets(house)) ++corner;
  if (corner == std::ssize(taken) || marking.badges.size() == kSymbolCount)
    throw Unprintable("the rules have more extra houses than a page can tell apart");
  marking.badges.push_back({house, corner});
}

// Gives the house the plainest means that is still free.
void add_scattered(Marking& marking, CellSet house) {
  if (marking.shaded.empty()) {
    marking.shading = Marking::Shading::cells;
    marking.shaded = house;
  } else if (marking.in_circles.empty()) {
    marking.in_circles = house;
  } else if (marking.in_squares.empty()) {
    marking.in_squares = house;
  } else {
    add_badge(marking, house);
  }
}

}  // namespace

Marking marking_of(const Rules& rules) {
  Marking marking;
  std::vector<CellSet> scattered;
  for (const House& house : rules.houses()) {
    if (house.kind == HouseKind::window) {
      marking.shading = Marking::Shading::windows;
      marking.shaded |= house.cells;
    } else if (house.kind == HouseKind::region) {
      if (is_in_one_piece(house.cells)) continue;
      marking.has_broken_region = true;
      add_badge(marking, house.cells);
    } else if (house.kind == HouseKind::disjoint_group) {
      add_badge(marking, house.cells);
    } else if (house.kind >= HouseKind::asterisk) {
      if (is_in_one_piece(house.cells) && !with_neighbours(house.cells).meets(marking.shaded)) {
        marking.shading = Marking::Shading::areas;
        marking.shaded |= house.cells;
      } else {
        scattered.push_back(house.cells);
      }
    }
  }
  for (const CellSet house : scattered) add_scattered(marking, house);
  return marking;
}

}  // namespace windoku::print
