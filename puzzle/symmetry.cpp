#include "windoku/puzzle/symmetry.hpp"

#include <algorithm>

namespace windoku {
namespace {

CellSet orbit_of(Cell cell, Symmetry symmetry) {
  const int top = cell.row();
  const int left = cell.column();
  const int bottom = kSide - 1 - top;
  const int right = kSide - 1 - left;
  switch (symmetry) {
    case Symmetry::none:
      break;
    case Symmetry::rotate180:
      return {cell, Cell(bottom, right)};
    case Symmetry::rotate90:
      return {cell, Cell(left, bottom), Cell(bottom, right), Cell(right, top)};
    case Symmetry::mirror:
      return {cell, Cell(top, right)};
    case Symmetry::flip:
      return {cell, Cell(bottom, left)};
    case Symmetry::diagonal:
      return {cell, Cell(left, top)};
    case Symmetry::dihedral:
      return orbit_of(cell, Symmetry::rotate90) | orbit_of(Cell(left, top), Symmetry::rotate90);
  }
  return {cell};
}

}  // namespace

std::string_view name_of(Symmetry symmetry) {
  constexpr std::array<std::string_view, 7> kNames = {"none", "rotate180", "rotate90", "mirror",
                                                      "flip", "diagonal",  "dihedral"};
  return kNames.at(static_cast<std::size_t>(symmetry));
}

std::vector<CellSet> orbits_of(Symmetry symmetry) {
  std::vector<CellSet> orbits;
  for (const Cell cell : kCells) {
    const CellSet orbit = orbit_of(cell, symmetry);
    if (orbit.first() == cell) orbits.push_back(orbit);
  }
  return orbits;
}

bool has_symmetry(CellSet pattern, Symmetry symmetry) {
  return std::ranges::all_of(pattern, [&](Cell cell) { return pattern.includes(orbit_of(cell, symmetry)); });
}

Symmetry symmetry_of(CellSet pattern) {
  for (const Symmetry symmetry : {Symmetry::dihedral, Symmetry::rotate90, Symmetry::rotate180,
                                  Symmetry::mirror, Symmetry::flip, Symmetry::diagonal}) {
    if (has_symmetry(pattern, symmetry)) return symmetry;
  }
  return Symmetry::none;
}

}  // namespace windoku
