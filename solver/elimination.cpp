#include "windoku/solver/elimination.hpp"

#include <array>
#include <span>
#include <utility>

namespace windoku {
namespace {

// All is done on sets of cells, one for each digit, so a step serves the whole grid at once.
class Eliminator {
 public:
  Eliminator(const Rules& rules, const Puzzle& puzzle, Deductions deductions)
      : rules_(rules), deductions_(deductions) {
    for (const Digit digit : kDigits) of(digit).open = ~puzzle.struck.places(digit);
    for (const Cell cell : puzzle.clues.filled_cells()) place({cell, *puzzle.clues[cell]});
  }

  // The cheaper deductions come first, and again after any other has changed something.
  Elimination run() {
    while (!is_broken_ && !blank_.empty()) {
      if (place_naked_singles() || confine_digits()) continue;
      if (deductions_ != Deductions::pairs || !(use_naked_pairs() || use_hidden_pairs())) break;
    }
    // Placing keeps peers apart, and knows no other rule.
    if (is_broken_ || (blank_.empty() && !rules_.only_forbid_repeats() && !rules_.is_solution(grid_)))
      return {Status::none, grid_};
    if (blank_.empty()) return {Status::unique, grid_};
    Elimination stalled{Status::unknown, grid_, two_way_};
    for (const Digit digit : kDigits)
      stalled.left.struck.insert(blank_ - of(digit).open - of(digit).seen, {digit});
    return stalled;
  }

 private:
  struct Places {
    CellSet open;  // the blank cells that may still take the digit
    CellSet placed;
    CellSet seen;                       // the peers of those
    CellSet examined = CellSet::all();  // `open` as it was when its houses were last gone through
  };

  Places& of(Digit digit) { return places_[digit.index()]; }

  void place(Placement placement) {
    const auto [cell, digit] = placement;
    const CellSet alone{cell};
    Places& own = of(digit);
    is_broken_ |= !own.open.meets(alone);
    grid_.place(placement);
    blank_ -= alone;
    for (Places& any : places_) any.open -= alone;
    own.placed |= alone;
    own.seen |= rules_.peers(cell);
    own.open -= own.seen;
  }

  // Each of these returns whether it changed anything, or met a contradiction.
  bool strike(Digit digit, CellSet cells) {
    const bool had_some = of(digit).open.meets(cells);
    of(digit).open -= cells;
    return had_some;
  }

  bool place_naked_singles() {
    CellSet one;  // the cells with at least so many candidates
    CellSet two;
    CellSet three;
    for (const Places& digit : places_) {
      three |= two & digit.open;
      two |= one & digit.open;
      one |= digit.open;
    }
    two_way_ = two - three;
    is_broken_ |= one != blank_;
    if (one == two) return is_broken_;
    for (const Digit digit : kDigits) {
      for (const Cell cell : of(digit).open - two) place({cell, digit});
    }
    return true;
  }

  // Hidden singles and locked candidates.
  bool confine_digits() {
    bool has_changed = false;
    for (const Digit digit : kDigits) {
      Places& own = of(digit);
      if (std::exchange(own.examined, own.open) == own.open) continue;
      for (const House& house : rules_.houses()) {
        if (own.placed.meets(house.cells)) continue;
        const CellSet places = own.open & house.cells;
        if (places.empty()) return is_broken_ = true;
        if (places.is_single()) {
          place({places.first(), digit});
        } else if (deductions_ != Deductions::singles) {
          own.open -= peers_of_all(places, own.open - places);
        }
      }
      has_changed |= own.open != own.examined;
    }
    return has_changed;
  }

  [[nodiscard]] CellSet peers_of_all(CellSet cells, CellSet among) const {
    for (const Cell cell : cells) {
      among &= rules_.peers(cell);
      if (among.empty()) break;
    }
    return among;
  }

  // Two peers with the same two candidates take both, so the cells that are peers of both take neither.
  bool use_naked_pairs() {
    bool has_changed = false;
    for (const Digit one : kDigits) {
      for (const Digit other : std::span(kDigits).first(one.index())) {
        const CellSet alike = two_way_ & of(one).open & of(other).open;
        for (const Cell first : alike) {
          for (const Cell second : alike& rules_.peers(first)) {
            const CellSet common = rules_.peers(first) & rules_.peers(second);
            has_changed |= strike(one, common);
            has_changed |= strike(other, common);
          }
        }
      }
    }
    return has_changed;
  }

  // Two digits with the same two places in a house fill both, so no other digit goes there.
  bool use_hidden_pairs() {
    bool has_changed = false;
    for (const House& house : rules_.houses()) {
      DigitSet twice;
      for (const Digit digit : kDigits) {
        const CellSet places = of(digit).open & house.cells;
        if (places.size() != 2) continue;
        for (const Digit other : twice) {
          if ((of(other).open & house.cells) != places) continue;
          for (const Digit third : ~DigitSet{digit, other}) has_changed |= strike(third, places);
        }
        twice.insert(digit);
      }
    }
    return has_changed;
  }

  const Rules& rules_;
  Deductions deductions_;
  Grid grid_;
  CellSet blank_ = CellSet::all();
  CellSet two_way_;
  std::array<Places, kSide> places_;
  bool is_broken_ = false;
};

}  // namespace

Elimination eliminate(const Rules& rules, const Puzzle& puzzle, Deductions deductions) {
  return Eliminator(rules, puzzle, deductions).run();
}

}  // namespace windoku
