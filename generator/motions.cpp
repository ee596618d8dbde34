#include "windoku/generator/motions.hpp"

#include <algorithm>

namespace windoku {
namespace {

std::vector<CellPermutation> find_motions(Symmetry symmetry) {
  const std::vector<CellSet> orbits = orbits_of(symmetry);
  std::vector<CellPermutation> motions;
  for (int choice = 0; choice < 8; ++choice) {
    CellPermutation motion;
    std::ranges::transform(kCells, motion.begin(), [choice](Cell cell) {
      const int row = (choice & 1) != 0 ? kSide - 1 - cell.row() : cell.row();
      const int column = (choice & 2) != 0 ? kSide - 1 - cell.column() : cell.column();
      return (choice & 4) != 0 ? Cell(column, row) : Cell(row, column);
    });
    if (std::ranges::all_of(orbits,
                            [&](CellSet orbit) { return orbit.contains(motion[orbit.first().index()]); }))
      motions.push_back(motion);
  }
  return motions;
}

}  // namespace

const std::vector<CellPermutation>& motions_of(Symmetry symmetry) {
  static const auto by_symmetry = [] {
    std::array<std::vector<CellPermutation>, kSymmetries.size()> all;
    std::ranges::transform(kSymmetries, all.begin(), find_motions);
    return all;
  }();
  return by_symmetry.at(static_cast<std::size_t>(symmetry));
}

CellSet image_under(const CellPermutation& motion, CellSet cells) {
  CellSet image;
  for (const Cell cell : cells) image.insert(motion[cell.index()]);
  return image;
}

}  // namespace windoku
