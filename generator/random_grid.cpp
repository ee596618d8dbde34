#include "windoku/generator/random_grid.hpp"

#include <algorithm>

namespace windoku {
namespace {

// Adds clues that do not clash, up to about `count` in all. The digits take turns, since two cells for some
// and one for the rest keep the search's lists short.
Grid with_scattered_clues(const Rules& rules, Grid clues, int count, Random& random) {
  std::array<Digit, kSide> digits = kDigits;
  random.shuffle(digits);
  CellsByDigit seen;
  for (const Cell cell : clues.filled_cells()) seen[clues[cell]->index()] |= rules.peers(cell);
  for (int placed = clues.clue_count(), draws = 0; placed < count && draws < kCellCount; ++draws) {
    const Cell cell(random.below(kCellCount));
    const Digit digit = digits[placed % kSide];
    if (clues[cell] || seen[digit.index()].contains(cell)) continue;
    clues.place(cell, digit);
    seen[digit.index()] |= rules.peers(cell);
    ++placed;
  }
  return clues;
}

// Digits can be renamed, so any first row has a solution if the rules have one.
Grid random_first_row(Random& random) {
  std::array<Digit, kSide> digits = kDigits;
  random.shuffle(digits);
  Grid clues;
  for (int column = 0; column < kSide; ++column) clues.place(Cell(0, column), digits[column]);
  return clues;
}

}  // namespace

// Under tight rules scattered clues seldom have a solution, so each restart has fewer. In the end there are
// only clues that lose no grid, and a budget that grows until the search finds one or shows that there is
// none.
std::optional<Grid> random_grid(Searcher& searcher, const Grid& kept, Random& random, const Cutoff& cutoff,
                                int most_restarts) {
  constexpr int kMostScattered = 12;
  constexpr int kRestartsWithScattered = 8;
  std::uint64_t budget = 100;
  std::optional<Grid> grid;
  const SolutionVisitor keep = [&grid](const Grid& solution) { grid = solution; };
  for (int restarts = 0; !grid && restarts <= most_restarts && !cutoff.reached(); ++restarts) {
    const bool scatters = restarts < kRestartsWithScattered;
    Grid clues = kept;
    if (scatters) {
      clues = with_scattered_clues(searcher.rules(), kept, kMostScattered - restarts / 2, random);
    } else {
      if (kept == Grid()) clues = random_first_row(random);
      budget += budget / 2;
    }
    SearchNode node;
    const bool is_exhausted = !searcher.vector().open(clues, node) ||
                              searcher.vector().explore(node, {1, budget, cutoff, &keep, &random}).is_exact;
    if (is_exhausted && !scatters) break;
  }
  return grid;
}

}  // namespace windoku
