// No deduction: where the techniques give out under figures, the solver tells a digit.
#include <algorithm>

#include "windoku/solver/logic/technique.hpp"
#include "windoku/solver/solver.hpp"

namespace windoku::logic {

std::optional<Step> find_by_search(const Position& position, FigureNotes& notes, const Cutoff& cutoff) {
  if (!notes.solution) {
    const Verdict verdict = Solver(position.map().rules()).solve(position.as_puzzle(), cutoff);
    if (verdict.status != Status::unique) return std::nullopt;
    notes.solution = verdict.solution;
  }
  // The digit that strikes the most leaves the least to search for.
  const auto strikes = [&](Cell cell) {
    return position.digits(cell).size() + position.places_seeing(*(*notes.solution)[cell], {cell}).size();
  };
  const std::vector<Cell> blank(position.blank_cells().begin(), position.blank_cells().end());
  const Cell cell = std::ranges::max(blank, {}, strikes);
  const Digit digit = *(*notes.solution)[cell];
  return Step{
      .technique = Technique::search, .placed = Placement{cell, digit}, .cells = {cell}, .digits = {digit}};
}

}  // namespace windoku::logic
