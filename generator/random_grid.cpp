#include "windoku/generator/random_grid.hpp"

namespace windoku {
namespace {

// Two cells for some digits and one for the rest keep the search's lists short, and leave many solutions.
Grid scattered_clues(const Rules& rules, Random& random) {
  constexpr int kClues = 12;
  std::array<Digit, kSide> digits = kDigits;
  random.shuffle(digits);
  std::array<CellSet, kSide> seen;
  Grid clues;
  for (int placed = 0; placed < kClues;) {
    const Cell cell(random.below(kCellCount));
    if (clues[cell] || seen[placed % kSide].contains(cell)) continue;
    clues.place(cell, digits[placed % kSide]);
    seen[placed++ % kSide] |= rules.peers(cell);
  }
  return clues;
}

}  // namespace

Grid random_grid(Searcher& searcher, Random& random) {
  constexpr std::uint64_t kBranchingsBeforeRestart = 100;
  const Cutoff never;
  std::optional<Grid> grid;
  const SolutionVisitor keep = [&grid](const Grid& solution) { grid = solution; };
  SearchNode node;
  while (!grid) {
    if (searcher.vector().open(scattered_clues(searcher.rules(), random), node)) {
      searcher.vector().explore(node, {1, kBranchingsBeforeRestart, never, &keep, &random});
    }
  }
  return *grid;
}

}  // namespace windoku
