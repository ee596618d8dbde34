#include "windoku/generator/random_grid.hpp"

#include <algorithm>

namespace windoku {
namespace {

// Adds clues that do not clash, up to about `count` in all. The digits take turns, since two cells for some
// and one for the rest keep the search's lists short.
Grid with_scattered_clues(const Rules& rules, Grid clues, int count, Random& random) {
  std::array<Digit, kSide> digits = kDigits;
  random.shuffle(digits);
  std::array<CellSet, kSide> seen;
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
// only clues that lose no grid, and a patience that grows until the search finds one or shows that there is
// none.
std::optional<Grid> random_grid(Search& search, const Grid& kept, Random& random, const Cutoff& cutoff,
                                int most_restarts) {
  constexpr int kMostScattered = 12;
  constexpr int kRestartsWithScattered = 8;
  std::uint64_t patience = 100;
  Grid grid;
  for (int restarts = 0; restarts <= most_restarts && !cutoff.reached(); ++restarts) {
    const bool scatters = restarts < kRestartsWithScattered;
    Grid clues = kept;
    if (scatters) {
      clues = with_scattered_clues(search.rules(), kept, kMostScattered - restarts / 2, random);
    } else {
      if (kept == Grid() && search.rules().only_forbid_repeats()) clues = random_first_row(random);
      patience += patience / 2;
    }
    const Answer answer = search.draw_solution(clues, random, patience, cutoff, grid);
    if (answer == Answer::yes) return grid;
    if (answer == Answer::no && !scatters) break;
  }
  return std::nullopt;
}

}  // namespace windoku
