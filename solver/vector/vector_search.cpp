#include "windoku/solver/vector/vector_search.hpp"

#include <algorithm>
#include <stdexcept>

namespace windoku {
namespace {

// The blank cells with the fewest digits, counting no further than four.
CellSet tightest_cells(const SearchNode& node) {
  std::array<CellSet, 4> more_than;
  for (const LayoutList& list : node.lists) {
    for (int count = 3; count > 0; --count) more_than[count] |= more_than[count - 1] & list.in_some;
    more_than[0] |= list.in_some;
  }
  if (more_than[1] != more_than[2]) return more_than[1] - more_than[2];
  return more_than[2] != more_than[3] ? more_than[2] - more_than[3] : more_than[3];
}

// A contradiction that owes nothing to the last guesses would be met anew below each of them, so cells where
// one has `failed` come first. The digit with the shortest list is the one that a guess settles soonest.
Placement choose_guess(const SearchNode& node, CellSet cells, CellSet failed, Random* random) {
  if (random != nullptr) {
    const Cell cell = random->pick(cells);
    return {cell, random->pick(node.digits(cell))};
  }
  if (cells.meets(failed)) cells &= failed;
  std::uint32_t best = std::numeric_limits<std::uint32_t>::max();
  for (std::uint32_t index = 0; index < kSide; ++index) {
    const LayoutList& list = node.lists[index];
    best = std::min(best, list.in_some.meets(cells) ? list.size << 4 | index : best);
  }
  return {(node.lists[best & 15].in_some & cells).first(), kDigits[best & 15]};
}

// A layout has one cell in each row, so these loops have fixed lengths, and each works on one word.
template <int FirstRow, int Rows>
void place_in_rows(Grid& grid, Digit digit, CellSet layout) {
  auto bits = static_cast<std::uint64_t>(layout.bits() >> FirstRow * kSide);
#pragma GCC unroll 7
  for (int row = 0; row < Rows; ++row, bits &= bits - 1)
    grid.place(Cell(FirstRow * kSide + __builtin_ctzll(bits)), digit);
}

Grid grid_of(const SearchNode& solved) {
  Grid grid;
  for (const Digit digit : kDigits) {
    place_in_rows<0, 7>(grid, digit, solved.lists[digit.index()].in_all);
    place_in_rows<7, 2>(grid, digit, solved.lists[digit.index()].in_all);
  }
  return grid;
}

CellsByDigit cells_by_digit(const CandidateSet& candidates) {
  CellsByDigit cells;
  for (const Digit digit : kDigits) cells[digit.index()] = candidates.places(digit);
  return cells;
}

}  // namespace

CellsByDigit cells_by_digit(const Grid& grid) {
  CellsByDigit cells;
  for (const Cell cell : grid.filled_cells()) cells[grid[cell]->index()].insert(cell);
  return cells;
}

DigitSet SearchNode::digits(Cell cell) const {
  DigitSet digits;
  for (const Digit digit : kDigits) {
    if (lists[digit.index()].in_some.contains(cell)) digits.insert(digit);
  }
  return digits;
}

VectorSearch::VectorSearch(const Rules& rules, VectorPath path)
    : rules_(rules), layouts_(rules, path), path_(path) {
  if (!rules.only_forbid_repeats())
    throw std::invalid_argument("this search needs rules that only forbid repeats");
}

std::shared_ptr<VectorSearch> vector_search_for(const Rules& rules) {
  return rules.only_forbid_repeats() ? std::make_shared<VectorSearch>(rules) : nullptr;
}

bool VectorSearch::open(const Puzzle& puzzle, SearchNode& node) {
  return open(cells_by_digit(puzzle.clues), cells_by_digit(puzzle.struck), node);
}

// The candidate's digit goes first, since it is the likeliest to have no layout left.
bool VectorSearch::open_without(Placement candidate, CellsByDigit clues, const CandidateSet& struck,
                                SearchNode& node) {
  CellsByDigit denied = cells_by_digit(struck);
  std::swap(clues.front(), clues[candidate.digit.index()]);
  std::swap(denied.front(), denied[candidate.digit.index()]);
  denied.front().insert(candidate.cell);
  return open(clues, denied, node);
}

bool VectorSearch::open(const CellsByDigit& clues, const CellsByDigit& struck, SearchNode& node) {
  CellSet fixed;
  for (const CellSet cells : clues) {
    layouts_.prefetch(cells);
    fixed |= cells;
  }

  node.frame = layouts_.first_frame();
  for (int index = 0; index < kSide; ++index) {
    LayoutList& list = node.lists[index];
    list = layouts_.all();
    list.in_some -= struck[index];
    // The layouts through one cell are half of all that a solve reads, so those wait: the other digits may
    // yet give this one a second cell, or show that there is no solution.
    const bool waits = clues[index].is_single();
    if (waits) {
      list.in_all = clues[index];
      list.in_some -= rules_.peers(clues[index].first());
    }
    if (!layouts_.narrow(list, waits ? CellSet() : clues[index], fixed - clues[index], node.frame))
      return false;
    fixed |= list.in_all;
  }
  return propagate(node) && std::ranges::all_of(node.lists, [&](LayoutList& list) {
           const bool is_waiting = layouts_.is_unsifted(list) && !list.in_all.empty();
           return !is_waiting || (layouts_.narrow(list, list.in_all, {}, node.frame) && propagate(node));
         });
}

bool VectorSearch::assume(SearchNode& node, Placement placement) {
  return layouts_.narrow(node.lists[placement.digit.index()], {placement.cell}, {}, node.frame) &&
         propagate(node);
}

bool VectorSearch::deny(SearchNode& node, Placement placement) {
  return layouts_.narrow(node.lists[placement.digit.index()], {}, {placement.cell}, node.frame) &&
         propagate(node);
}

Count VectorSearch::explore(SearchNode& node, const SearchOptions& options) {
  Tally tally;
  const bool finished = branch(node, options, tally);
  return {tally.solutions, finished};
}

// Returns false if the search is to end early.
bool VectorSearch::branch(SearchNode& node, const SearchOptions& options, Tally& tally) {
  constexpr std::uint64_t kBranchingsPerLookAtClock = 256;
  while (true) {
    const CellSet cells = tightest_cells(node);
    if (cells.empty()) {
      if (options.visit != nullptr) (*options.visit)(grid_of(node));
      return ++tally.solutions < options.limit;
    }
    if (++tally.branchings > options.budget && tally.solutions < 2) return false;
    if (tally.branchings % kBranchingsPerLookAtClock == 0 && options.cutoff.reached()) return false;

    const Placement guess = choose_guess(node, cells, tally.failed, options.random);
    SearchNode child = node.child();
    if (!assume(child, guess)) {
      tally.failed.insert(guess.cell);
    } else if (!branch(child, options, tally)) {
      return false;
    }
    if (!deny(node, guess)) {
      tally.failed.insert(guess.cell);
      return true;
    }
  }
}

}  // namespace windoku
