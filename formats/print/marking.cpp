#include "windoku/formats/print/marking.hpp"

#include <array>

#include "windoku/formats/print/limits.hpp"
#include "windoku/puzzle/shapes.hpp"

namespace windoku::print {
namespace {

// Figures may bring circles and squares of their own, and a value in a cell's first corner.
void add_badge(Marking& marking, CellSet house, bool has_figures) {
  std::array<CellSet, 4> taken = {has_figures ? CellSet::all() : CellSet()};
  for (const Marking::Badge& badge : marking.badges) taken.at(badge.corner) |= badge.cells;
  int corner = 0;
  while (corner < std::ssize(taken) && taken.at(corner).meets(house)) ++corner;
  if (corner == std::ssize(taken) || marking.badges.size() == kSymbolCount)
    throw Unprintable("the rules have more extra houses than a page can tell apart");
  marking.badges.push_back({house, corner});
}

// Gives the house the plainest means that is still free.
void add_scattered(Marking& marking, CellSet house, bool has_figures) {
  if (marking.shaded.empty()) {
    marking.shading = Marking::Shading::cells;
    marking.shaded = house;
  } else if (marking.in_circles.empty() && !has_figures) {
    marking.in_circles = house;
  } else if (marking.in_squares.empty() && !has_figures) {
    marking.in_squares = house;
  } else {
    add_badge(marking, house, has_figures);
  }
}

}  // namespace

Marking marking_of(const Rules& rules) {
  const bool has_figures = !rules.figures().empty();
  Marking marking;
  std::vector<CellSet> scattered;
  for (const House& house : rules.houses()) {
    const Look look = look_of(house);
    if (look == Look::shade) {
      marking.shading = Marking::Shading::windows;
      marking.shaded |= house.cells;
    } else if (look == Look::broken_frame || look == Look::lattice) {
      marking.has_broken_region |= look == Look::broken_frame;
      add_badge(marking, house.cells, has_figures);
    } else if (look == Look::badge) {
      if (is_in_one_piece(house.cells) && !with_neighbours(house.cells).meets(marking.shaded)) {
        marking.shading = Marking::Shading::areas;
        marking.shaded |= house.cells;
      } else {
        scattered.push_back(house.cells);
      }
    }
  }
  for (const CellSet house : scattered) add_scattered(marking, house, has_figures);
  return marking;
}

}  // namespace windoku::print
