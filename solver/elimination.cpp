#include "windoku/solver/elimination.hpp"

namespace windoku {
namespace {

class Eliminator {
 public:
  explicit Eliminator(const Rules& rules) : rules_(rules) {}

  Elimination run(const Puzzle& puzzle) {
    for (const Placement candidate : puzzle.struck.list()) candidates_.strike(candidate);
    if (!place_clues(puzzle.clues)) return {Status::none, Candidates(rules_, puzzle)};
    for (CellSet before; candidates_.blank_cells() != before && !candidates_.blank_cells().empty();) {
      before = candidates_.blank_cells();
      if (!place_naked_singles() || !place_hidden_singles()) return {Status::none, candidates_};
    }
    if (!candidates_.blank_cells().empty()) return {Status::unknown, candidates_};
    // Singles keep peers apart, and know no other rule.
    const bool keeps_rules = rules_.only_forbid_repeats() || rules_.is_solution(candidates_.grid());
    return {keeps_rules ? Status::unique : Status::none, candidates_};
  }

 private:
  void place(Placement placement) {
    candidates_.place(rules_, placement);
    placed_[placement.digit.index()].insert(placement.cell);
  }

  // Each of these returns false at a contradiction.
  bool place_clues(const Grid& puzzle) {
    for (const Cell cell : puzzle.filled_cells()) {
      const Placement clue{cell, *puzzle[cell]};
      if (!candidates_.has(clue)) return false;
      place(clue);
    }
    return true;
  }

  bool place_naked_singles() {
    for (const Cell cell : candidates_.blank_cells()) {
      const DigitSet digits = candidates_.digits(cell);
      if (digits.empty()) return false;
      if (digits.is_single()) place({cell, digits.first()});
    }
    return true;
  }

  bool place_hidden_singles() {
    for (const Digit digit : kDigits) {
      for (const House& house : rules_.houses()) {
        if (placed_[digit.index()].meets(house.cells)) continue;
        const CellSet places = candidates_.places(digit) & house.cells;
        if (places.empty()) return false;
        if (places.is_single()) place({places.first(), digit});
      }
    }
    return true;
  }

  const Rules& rules_;
  Candidates candidates_;
  std::array<CellSet, kSide> placed_;
};

}  // namespace

Elimination eliminate(const Rules& rules, const Puzzle& puzzle) { return Eliminator(rules).run(puzzle); }

}  // namespace windoku
