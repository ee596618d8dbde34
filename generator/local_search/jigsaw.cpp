#include "windoku/generator/local_search/jigsaw.hpp"

#include <algorithm>

#include "windoku/generator/motions.hpp"
#include "windoku/puzzle/shapes.hpp"

namespace windoku {
namespace {

constexpr int kMiddle = kSide / 2;

// The cells that share an edge with one of `cells`.
CellSet beside(CellSet cells) {
  const std::span<const House> columns = shapes_of(HouseKind::column);
  const auto bits = cells.bits();
  return CellSet::all() &
         CellSet::from_bits(bits << kSide | bits >> kSide | (cells - columns.back().cells).bits() << 1 |
                            (cells - columns.front().cells).bits() >> 1);
}

bool is_connected(CellSet region) {
  CellSet reached{region.first()};
  for (CellSet before; before != reached;) reached |= beside(before = reached) & region;
  return reached == region;
}

int lines_met(CellSet region, HouseKind kind) {
  return static_cast<int>(
      std::ranges::count_if(shapes_of(kind), [&](const House& line) { return line.cells.meets(region); }));
}

bool is_square(CellSet region) {
  return lines_met(region, HouseKind::row) * lines_met(region, HouseKind::column) == kSide;
}

// A region that straggles is hard to follow by eye. Nine edges between its cells take a block of two by two.
bool is_compact(CellSet region) {
  constexpr int kLongestSide = 5;
  int edges_twice = 0;
  for (const Cell cell : region) edges_twice += (beside({cell}) & region).size();
  return edges_twice >= 2 * kSide && lines_met(region, HouseKind::row) <= kLongestSide &&
         lines_met(region, HouseKind::column) <= kLongestSide;
}

// Regions that begin as the boxes, and trade cells across their borders.
class Jigsaw {
 public:
  Jigsaw(Symmetry symmetry, const Grid& digits) : motions_(motions_of(symmetry)) {
    for (const auto [cell, digit] : digits.clues()) fixed_[digit.index()].insert(cell);
  }

  [[nodiscard]] const Regions& regions() const { return regions_; }

  [[nodiscard]] bool is_finished() const {
    for (int index = 0; index < kSide; ++index) {
      if (repeats(regions_[index]) > 0 || (index != kMiddle && is_square(regions_[index]))) return false;
    }
    return true;
  }

  void try_trade(Random& random) {
    const int region = random.below(kSide);
    const Cell gained = random.pick(beside(regions_[region]) - regions_[region]);
    const int neighbour = index_of(gained, regions_);
    const CellSet losable = regions_[region] & beside(regions_[neighbour] - CellSet{gained});
    if (losable.empty()) return;

    Regions traded = regions_;
    move(gained, region, traded);
    move(random.pick(losable), neighbour, traded);
    for (int index = 0; index < kSide; ++index) {
      const CellSet cells = traded[index];
      if (cells == regions_[index]) continue;
      if (cells.size() != kSide || !is_connected(cells) || !is_compact(cells) ||
          repeats(cells) > repeats(regions_[index]))
        return;
    }
    if (is_symmetric(traded)) regions_ = traded;
  }

 private:
  static int index_of(Cell cell, const Regions& regions) {
    return static_cast<int>(
        std::ranges::find_if(regions, [cell](CellSet cells) { return cells.contains(cell); }) -
        regions.begin());
  }

  // A motion takes each region where it takes the box that the region began as.
  [[nodiscard]] int image_of(int region, const CellPermutation& motion) const {
    return index_of(motion[boxes_[region].first().index()], boxes_);
  }

  // Also moves the cell's images, to the images of the region.
  void move(Cell cell, int region, Regions& regions) const {
    for (const CellPermutation& motion : motions_) {
      const Cell image = motion[cell.index()];
      regions[index_of(image, regions)].erase(image);
      regions[image_of(region, motion)].insert(image);
    }
  }

  // It is not, once a cell on a mirror's axis has moved to a region beside it.
  [[nodiscard]] bool is_symmetric(const Regions& regions) const {
    return std::ranges::all_of(motions_, [&](const CellPermutation& motion) {
      return std::ranges::all_of(kCells, [&](Cell cell) {
        return regions[image_of(index_of(cell, regions), motion)].contains(motion[cell.index()]);
      });
    });
  }

  [[nodiscard]] int repeats(CellSet region) const {
    int count = 0;
    for (const CellSet cells : fixed_) count += cells.empty() ? 0 : std::max((cells & region).size() - 1, 0);
    return count;
  }

  Regions boxes_ = regions_like(HouseKind::box);
  Regions regions_ = boxes_;
  std::vector<CellPermutation> motions_;
  std::array<CellSet, kSide> fixed_;
};

}  // namespace

Regions regions_like(HouseKind kind) {
  Regions regions;
  std::ranges::transform(shapes_of(kind), regions.begin(), &House::cells);
  return regions;
}

std::optional<Regions> draw_regions(Symmetry symmetry, const Grid& digits, Random& random) {
  constexpr int kFewestTries = 300;
  constexpr int kMostTries = 3000;
  Jigsaw jigsaw(symmetry, digits);
  for (int tries = 0; tries < kMostTries; ++tries) {
    if (tries >= kFewestTries && jigsaw.is_finished()) return jigsaw.regions();
    jigsaw.try_trade(random);
  }
  return std::nullopt;
}

}  // namespace windoku
