#include "windoku/formats/print/marking.hpp"

#include <array>

#include "windoku/formats/print/limits.hpp"
#include "windoku/puzzle/shapes.hpp"

namespace windoku::print {
namespace {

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
    const Look look = look_of(house);
    if (look == Look::shade) {
      marking.shading = Marking::Shading::windows;
      marking.shaded |= house.cells;
    } else if (look == Look::broken_frame || look == Look::lattice) {
      marking.has_broken_region |= look == Look::broken_frame;
      add_badge(marking, house.cells);
    } else if (look == Look::badge) {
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
