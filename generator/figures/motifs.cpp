// How cages, dots and thermometers are laid out, and how each can be made to tell less.
#include <algorithm>
#include <cstdlib>

#include "windoku/generator/figures/arrangement.hpp"
#include "windoku/puzzle/shapes.hpp"

namespace windoku {
namespace {

bool overlap(std::span<const Figure> figures) {
  CellSet covered;
  std::ptrdiff_t total = 0;
  for (const Figure& figure : figures) {
    covered |= set_of(figure.cells());
    total += std::ssize(figure.cells());
  }
  return total != covered.size();
}

std::vector<Revision> removals(const Arrangement& arrangement) {
  std::vector<Revision> revisions;
  for (const Figure& figure : arrangement.figures()) revisions.push_back({{set_of(figure.cells())}});
  return revisions;
}

namespace cages {

// As in a newspaper. It also bounds CaDiCaL's work, which a budget would do differently in each version.
constexpr int kLargest = 5;
constexpr int kMostOfLargest = 3;

std::optional<Figure> figure_in(std::vector<Cell> cells, const Grid& grid) {
  DigitSet digits;
  int sum = 0;
  for (const Cell cell : cells) {
    digits.insert(*grid[cell]);
    sum += grid[cell]->value();
  }
  if (digits.size() < std::ssize(cells) || digits.size() > kLargest) return std::nullopt;
  return Figure("killer", std::move(cells), sum);
}

bool look_right(std::span<const Figure> cages) {
  const auto is_largest = [](const Figure& cage) { return cage.cells().size() == kLargest; };
  return std::ranges::count_if(cages, is_largest) <= kMostOfLargest && !overlap(cages);
}

std::vector<Cell> list_of(CellSet cells) { return {cells.begin(), cells.end()}; }

// On an axis or at the centre, a merged cage meets its own images, and takes them in.
std::vector<Revision> merges_of(CellSet cage, const Arrangement& arrangement) {
  const CellSet around = with_neighbours(cage) - cage;
  std::vector<Revision> revisions;
  for (const Figure& figure : arrangement.figures()) {
    const CellSet other = set_of(figure.cells());
    if (!other.meets(around)) continue;
    CellSet merged = cage | other;
    for (const CellPermutation& motion : arrangement.motions()) {
      if (const CellSet image = image_under(motion, merged); image.meets(merged)) merged |= image;
    }
    revisions.push_back({{cage, other}, {list_of(merged)}});
  }
  return revisions;
}

std::vector<Revision> merges(const Arrangement& arrangement) {
  std::vector<Revision> revisions;
  for (const Figure& cage : arrangement.figures())
    std::ranges::move(merges_of(set_of(cage.cells()), arrangement), std::back_inserter(revisions));
  return revisions;
}

// A cell goes over to the cage beside it.
std::vector<Revision> transfers(const Arrangement& arrangement) {
  std::vector<Revision> revisions;
  for (const Revision& merge : merges(arrangement)) {
    const CellSet giver = merge.dropped.front();
    const CellSet taker = merge.dropped.back();
    for (const Cell cell : giver& with_neighbours(taker)) {
      const CellSet rest = giver - CellSet{cell};
      if (rest.size() > 1 && is_in_one_piece(rest))
        revisions.push_back({merge.dropped, {list_of(rest), list_of(taker | CellSet{cell})}});
    }
  }
  return revisions;
}

// Each cell starts as a cage, and joins a neighbour so as to make one of two or three cells, if it can.
void fill(Arrangement& arrangement, Random& random) {
  std::array<Cell, kCellCount> cells = kCells;
  for (const Cell cell : cells) arrangement.revise({{}, {{cell}}});
  random.shuffle(cells);
  for (const Cell cell : cells) {
    if (std::ranges::count(arrangement.figures(), std::vector{cell}, &Figure::cells) == 0) continue;
    std::vector<Revision> choices = merges_of({cell}, arrangement);
    random.shuffle(choices);
    const std::size_t wanted = 2 + random.below(2);
    std::ranges::stable_sort(
        choices, {}, [&](const Revision& merge) { return std::max(merge.added.front().size(), wanted); });
    for (const Revision& merge : choices) {
      if (arrangement.revise(merge)) break;
    }
  }
}

}  // namespace cages

namespace dots {

std::optional<Figure> figure_in(std::vector<Cell> cells, const Grid& grid) {
  const auto [low, high] = std::minmax({grid[cells.front()]->value(), grid[cells.back()]->value()});
  if (high != 2 * low && high != low + 1) return std::nullopt;
  return Figure(high == 2 * low ? "black-dot" : "white-dot", std::move(cells));
}

void fill(Arrangement& arrangement, Random& /*random*/) {
  for (const Cell cell : kCells) {
    for (const Cell other : with_neighbours({cell})) {
      if (cell < other) arrangement.revise({{}, {std::vector{cell, other}}});
    }
  }
}

}  // namespace dots

namespace thermometers {

constexpr std::size_t kShortest = 3;
// A longer one is as good as given digits.
constexpr std::size_t kLongest = 7;

// A thermometer's image may have its bulb at either end.
std::optional<Figure> figure_in(std::vector<Cell> cells, const Grid& grid) {
  const auto fails_to_rise = [&](Cell from, Cell to) { return grid[from] >= grid[to]; };
  if (fails_to_rise(cells.front(), cells.back())) std::ranges::reverse(cells);
  if (std::ranges::adjacent_find(cells, fails_to_rise) != cells.end()) return std::nullopt;
  return Figure("thermo", std::move(cells));
}

// Two slanting steps cross if they pass the same corner, which is known by the cell above and left of it.
bool look_right(std::span<const Figure> lines) {
  CellSet corners;
  for (const Figure& line : lines) {
    for (std::size_t place = 1; place < line.cells().size(); ++place) {
      const Cell from = line.cells()[place - 1];
      const Cell to = line.cells()[place];
      if (from.row() == to.row() || from.column() == to.column()) continue;
      const Cell corner(std::min(from.row(), to.row()), std::min(from.column(), to.column()));
      if (corners.contains(corner)) return false;
      corners.insert(corner);
    }
  }
  return !overlap(lines);
}

// Every line whose digits rise, the shortest first.
std::vector<std::vector<Cell>> rising_lines(const Grid& grid) {
  std::vector<std::vector<Cell>> lines;
  lines.reserve(kCellCount);
  for (const Cell cell : kCells) lines.push_back({cell});
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const Cell tip = lines[at].back();
    for (const Cell next : with_neighbours(with_neighbours({tip}))) {
      const bool touches = std::abs(next.row() - tip.row()) < 2 && std::abs(next.column() - tip.column()) < 2;
      if (!touches || grid[next] <= grid[tip]) continue;
      std::vector<Cell> longer = lines[at];
      longer.push_back(next);
      lines.push_back(std::move(longer));
    }
  }
  return lines;
}

// The longest that fit.
void fill(Arrangement& arrangement, Random& random) {
  std::vector<std::vector<Cell>> lines = rising_lines(arrangement.grid());
  std::erase_if(
      lines, [](const std::vector<Cell>& line) { return line.size() < kShortest || line.size() > kLongest; });
  random.shuffle(lines);
  std::ranges::stable_sort(lines, std::greater(), [](const std::vector<Cell>& line) { return line.size(); });
  CellSet covered;
  for (const std::vector<Cell>& line : lines) {
    if (set_of(line).meets(covered) || !arrangement.revise({{}, {line}})) continue;
    for (const CellPermutation& motion : arrangement.motions()) covered |= image_under(motion, set_of(line));
  }
}

std::vector<Revision> shortenings(const Arrangement& arrangement) {
  std::vector<Revision> revisions = removals(arrangement);
  for (const Figure& line : arrangement.figures()) {
    const std::vector<Cell>& cells = line.cells();
    if (cells.size() == kShortest) continue;
    revisions.push_back({{set_of(cells)}, {std::vector(cells.begin() + 1, cells.end())}});
    revisions.push_back({{set_of(cells)}, {std::vector(cells.begin(), cells.end() - 1)}});
  }
  return revisions;
}

}  // namespace thermometers
}  // namespace

std::span<const Motif> motifs() {
  static const std::array<Motif, 3> all = {{
      {.name = "killer",
       .is_wanted = &Request::new_cages,
       .rivals = {"killer"},
       .example = "killer:r1c1r1c2r1c3r1c4r1c5=25",
       .fewest = 26,
       .trials = 3,
       .figure_in = cages::figure_in,
       .look_right = cages::look_right,
       .fill = cages::fill,
       .weakenings = cages::merges,
       .variations = cages::transfers},
      {.name = "kropki",
       .is_wanted = &Request::new_dots,
       .rivals = {"white-dot", "black-dot", "xv"},
       .negatives = {"non-consecutive", "negative-ratio"},
       .example = "white-dot:r1c1r1c2",
       .fewest = 10,
       .trials = 100,
       .figure_in = dots::figure_in,
       .look_right = [](std::span<const Figure> /*dots*/) { return true; },
       .fill = dots::fill,
       .weakenings = removals},
      {.name = "thermo",
       .is_wanted = &Request::new_thermometers,
       .rivals = {"thermo"},
       .example = "thermo:r1c1r1c2r1c3",
       .fewest = 6,
       .trials = 10,
       .figure_in = thermometers::figure_in,
       .look_right = thermometers::look_right,
       .fill = thermometers::fill,
       .weakenings = thermometers::shortenings},
  }};
  return all;
}

}  // namespace windoku
