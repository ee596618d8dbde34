// Taking clues from a unique puzzle while it stays unique.
#pragma once

#include <array>
#include <span>

#include "windoku/generator/draft.hpp"
#include "windoku/solver/sat/sat_search.hpp"

namespace windoku {

/// Results depend on verdicts alone, so they are the same with any search. A search that is cut off
/// removes nothing: a draft is always unique, but it is known to be minimal only if the cutoff was not
/// reached.
class Remover {
 public:
  /// The draft's solution must stay as it is while this lasts.
  Remover(Search& search, Draft& draft, const Cutoff& cutoff);

  /// Whether the puzzle is surely unique without the clues in `cells`, which must all be given.
  [[nodiscard]] bool can_remove(CellSet cells);
  /// The same, with no search. Where only a search can tell, it says no and sets `doubt`.
  [[nodiscard]] bool can_surely_remove(CellSet cells, std::optional<Doubt>& doubt) const;

  /// Tries each given orbit in turn, stopping once `floor` clues or fewer are left.
  void remove_in_order(std::span<const CellSet> orbits, int floor = 0);

 private:
  [[nodiscard]] int digit_index(Cell cell) const { return draft_.solution[cell]->index(); }
  [[nodiscard]] bool is_single(Cell cell, CellSet given) const;
  [[nodiscard]] bool can_swap_digits(Cell cell, CellSet given) const;

  Search& search_;
  Draft& draft_;
  const Cutoff& cutoff_;
  std::array<CellSet, kSide> layouts_;  // the cells of each digit in the solution
};

/// CaDiCaL's check with the full blocking clause, which trusts no earlier step. False if it was cut off.
/// Throws std::logic_error if the puzzle is not unique after all.
bool confirm_unique(SatSearch& sat, const Draft& draft, const Cutoff& cutoff);

}  // namespace windoku
