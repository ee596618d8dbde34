#include "windoku/generator/removal.hpp"

#include <algorithm>
#include <cassert>
#include <stdexcept>

namespace windoku {

Remover::Remover(Search& search, Draft& draft, const Cutoff& cutoff)
    : search_(search), draft_(draft), cutoff_(cutoff) {
  assert(search.rules().is_solution(draft.solution));
  for (const Cell cell : kCells) layouts_[digit_index(cell)].insert(cell);
}

bool Remover::can_remove(CellSet cells) {
  std::optional<Doubt> doubt;
  return can_surely_remove(cells, doubt) ||
         (doubt &&
          search_.has_other_solution(doubt->puzzle, draft_.solution, doubt->cells, cutoff_) == Answer::no);
}

// The puzzle is unique with `cells` given, so any other solution must differ there.
bool Remover::can_surely_remove(CellSet cells, std::optional<Doubt>& doubt) const {
  assert(!cells.empty() && draft_.given.includes(cells));
  CellSet known = draft_.given - cells;
  for (const Cell cell : cells) {
    if (is_single(cell, known)) known.insert(cell);
  }
  const CellSet doubtful = cells - known;
  if (doubtful.empty()) return true;
  const auto can_swap = [&](Cell cell) { return can_swap_digits(cell, known); };
  if (search_.rules().only_forbid_repeats() && std::ranges::any_of(doubtful, can_swap)) return false;
  doubt.emplace(Doubt{draft_.solution.restricted_to(known), draft_.solution, doubtful});
  return false;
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
  const Rules& rules = search_.rules();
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
  const CellSet peers = search_.rules().peers(cell);
  return std::ranges::any_of(layouts_, [&](CellSet other) {
    CellSet linked{cell};
    CellSet latest = peers & other;
    if (latest.empty()) return false;  // its own digit
    while (!latest.empty() && !latest.meets(given)) {
      linked |= latest;
      CellSet seen;
      for (const Cell each : latest) seen |= search_.rules().peers(each);
      latest = (seen & (own | other)) - linked;
    }
    return latest.empty();
  });
}

bool confirm_unique(SatSearch& sat, const Draft& draft, const Cutoff& cutoff) {
  const Answer another = sat.solve_blocked(draft.puzzle(), draft.solution, ~draft.given, cutoff);
  if (another == Answer::yes || !sat.rules().is_solution(draft.solution)) {
    throw std::logic_error("the engines disagree about " + draft.puzzle().to_string());
  }
  return another == Answer::no;
}

}  // namespace windoku
