#include "windoku/generator/removal.hpp"

#include <algorithm>
#include <stdexcept>

namespace windoku {

// The puzzle was unique with `cells` given, so any other solution must differ there: the blocking clause
// shrinks to those cells.
Answer Remover::needs_clues(const Grid& without_clues, const Grid& solution, CellSet cells) {
  const Answer screened =
      searcher_.screen_for_other_solution(without_clues, solution, cells, Searcher::kNodeBudget, cutoff_);
  if (screened == Answer::yes) return screened;  // a second solution is its own proof
  if (screened == Answer::no) {
    if (judge_ == Judge::vector || searcher_.engine() == Engine::hybrid) return screened;
    const Answer unsearched = searcher_.screen_for_other_solution(without_clues, solution, cells, 0, cutoff_);
    if (unsearched == Answer::no) return unsearched;
  }
  return searcher_.sat().has_other_solution(without_clues, solution, cells, cutoff_);
}

bool Remover::try_remove(Draft& draft, CellSet cells) {
  const CellSet rest = draft.given - cells;
  if (needs_clues(draft.solution.restricted_to(rest), draft.solution, cells) != Answer::no) return false;
  draft.given = rest;
  return true;
}

void Remover::remove_in_order(Draft& draft, std::span<const CellSet> orbits, int floor) {
  // While clues are plenty nearly all can go, so many are tried at once. If the puzzle is unique without them
  // all, it would have been at each step on the way.
  constexpr std::array kStages = {40, 32, 27};
  for (const int stage : kStages) {
    CellSet rest = draft.given;
    std::size_t taken = 0;
    while (taken < orbits.size() && rest.size() > std::max(stage, floor)) rest -= orbits[taken++];
    if (taken == 0) continue;
    SearchNode node;
    if (!searcher_.vector().open(draft.solution.restricted_to(rest), node) || !node.is_solved()) break;
    draft.given = rest;
    orbits = orbits.subspan(taken);
  }
  for (const CellSet orbit : orbits) {
    if (draft.given.size() <= floor) return;
    if (draft.given.includes(orbit)) try_remove(draft, orbit);
  }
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
