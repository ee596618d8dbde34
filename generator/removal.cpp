#include "windoku/generator/removal.hpp"

#include <algorithm>
#include <cassert>
#include <stdexcept>

#include "windoku/solver/elimination.hpp"

namespace windoku {

Remover::Remover(Searcher& searcher, Judge judge, Draft& draft, const Cutoff& cutoff)
    : searcher_(searcher), judge_(judge), draft_(draft), cutoff_(cutoff) {
  assert(searcher.rules().is_solution(draft.solution));
  for (const Cell cell : kCells) layouts_[digit_index(cell)].insert(cell);
}

// The puzzle is unique with `cells` given, so any other solution must differ there.
bool Remover::can_remove(CellSet cells) {
  assert(!cells.empty() && draft_.given.includes(cells));
  CellSet known = draft_.given - cells;
  for (const Cell cell : cells) {
    if (is_single(cell, known)) known.insert(cell);
  }
  const CellSet doubtful = cells - known;
  if (doubtful.empty()) return true;
  if (std::ranges::any_of(doubtful, [&](Cell cell) { return can_swap_digits(cell, known); })) return false;

  Answer has_other = judge_ == Judge::vector ? ask_vector_search(doubtful, known) : Answer::unknown;
  if (has_other == Answer::unknown) has_other = ask_cadical(doubtful, known);
  return has_other == Answer::no;
}

void Remover::remove_in_order(std::span<const CellSet> orbits, int floor) {
  int clues = draft_.given.size();
  for (const CellSet orbit : orbits) {
    if (clues <= floor) return;
    if (!draft_.given.includes(orbit) || !can_remove(orbit)) continue;
    draft_.given -= orbit;
    clues -= orbit.size();
  }
}

// Naked or hidden, and straight from the clues.
bool Remover::is_single(Cell cell, CellSet given) const {
  const Rules& rules = searcher_.rules();
  const CellSet seen = rules.peers(cell) & given;
  int digits_seen = 0;
  for (const CellSet layout : layouts_) digits_seen += layout.meets(seen) ? 1 : 0;
  if (digits_seen == kSide - 1) return true;

  CellSet places = ~given;
  for (const Cell clue : layouts_[digit_index(cell)] & given) places -= rules.peers(clue);
  const CellSet alone{cell};
  return std::ranges::any_of(rules.houses(),
                             [&](const House& house) { return (house.cells & places) == alone; });
}

// Take the cell's digit and one other, and the cells of those two that are linked to it by seeing each other.
// If none is a clue, the two digits can change places there, which gives a second solution:
//
//   3 . . 7        7 . . 3
//   7 . . 3   ->   3 . . 7
bool Remover::can_swap_digits(Cell cell, CellSet given) const {
  const CellSet own = layouts_[digit_index(cell)];
  const CellSet peers = searcher_.rules().peers(cell);
  return std::ranges::any_of(layouts_, [&](CellSet other) {
    CellSet linked{cell};
    CellSet latest = peers & other;
    if (latest.empty()) return false;  // its own digit
    while (!latest.empty() && !latest.meets(given)) {
      linked |= latest;
      CellSet seen;
      for (const Cell each : latest) seen |= searcher_.rules().peers(each);
      latest = (seen & (own | other)) - linked;
    }
    return latest.empty();
  });
}

// Splits by the first of the cells that differs.
Answer Remover::ask_vector_search(CellSet cells, CellSet given) {
  VectorSearch& search = searcher_.vector();
  SearchNode node;
  for (const Cell cell : cells) {
    CellsByDigit clues = layouts_;
    for (CellSet& places : clues) places &= given;
    // Digits can be renamed. The struck one goes first, since it is the likeliest to have no layout left.
    std::swap(clues.front(), clues[digit_index(cell)]);
    if (search.open(clues, CandidateSet({cell}, {kDigits.front()}), node)) {
      const Count count = search.explore(node, {1, Searcher::kNodeBudget, cutoff_});
      if (count.solutions > 0) return Answer::yes;
      if (!count.is_exact) return Answer::unknown;
    }
    given.insert(cell);
  }
  return Answer::no;
}

// As in solving, singles come first. The blocking clause shrinks to the cells that they leave in doubt.
Answer Remover::ask_cadical(CellSet cells, CellSet given) {
  const Candidates left = eliminate(searcher_.rules(), draft_.solution.restricted_to(given)).candidates;
  assert(left.grid() == draft_.solution.restricted_to(~left.blank_cells()));
  return searcher_.sat().has_other_solution(left.grid(), draft_.solution, cells & left.blank_cells(),
                                            cutoff_);
}

bool confirm_unique(Searcher& searcher, const Draft& draft, const Cutoff& cutoff) {
  const Answer another =
      searcher.sat().has_other_solution(draft.puzzle(), draft.solution, ~draft.given, cutoff);
  if (another == Answer::yes || !searcher.rules().is_solution(draft.solution)) {
    throw std::logic_error("the engines disagree about " + draft.puzzle().to_string());
  }
  return another == Answer::no;
}

}  // namespace windoku
