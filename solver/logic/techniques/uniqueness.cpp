// A deadly pattern has two digits in each of its cells, and each of them twice or never in a house. Were a
// solution to lie within it, every cell could take its other digit, which makes a second. So in a puzzle with
// one solution, some cell of the pattern takes a further digit: an escape.
//
// While both digits of each cell are candidates, the exchange keeps any pencil marks of the puzzle. A
// rectangle may also have lost some, if the digits alone have one solution: no mark is then needed to bar the
// second. The exchange need not keep a rule that does more than forbid repeats.
#include <algorithm>
#include <limits>

#include "windoku/solver/logic/technique.hpp"
#include "windoku/solver/logic/techniques/best_step.hpp"
#include "windoku/solver/logic/techniques/pigeonholes.hpp"
#include "windoku/solver/solver.hpp"

namespace windoku::logic {
namespace {

// What follows from "one of the escapes is true". The roof is the cells that have one.
class Escapes {
 public:
  /// `pattern` has no result yet. All but a lone cell's escapes add `shared_tenths` to its rating.
  Escapes(const Position& position, Step pattern, int shared_tenths, BestStep& best)
      : position_(position), pattern_(std::move(pattern)), best_(best) {
    for (const Placement escape : pattern_.escapes) {
      escapes_.insert(escape);
      roof_.insert(escape.cell);
      extras_.insert(escape.digit);
    }
    pattern_.pivots = roof_;
    if (!roof_.is_single()) pattern_.tenths += shared_tenths;
  }

  void search() {
    if (roof_.empty()) return;
    if (roof_.is_single()) return offer(step_striking(position_.candidates(roof_, ~extras_)));
    if (extras_.is_single()) offer(step_striking(position_.locked_out(roof_, extras_)));
    for (const House* house : position_.map().houses_of(roof_.first())) {
      if (!house->cells.includes(roof_)) continue;
      if (roof_.size() == 2) search_locked_digit(*house);
      for (int size = 2; size <= 4; ++size) search_subset(*house, size);
    }
  }

 private:
  // One cell of the roof escapes and the other takes the locked digit, so neither takes a third.
  void search_locked_digit(const House& house) {
    for (const Digit digit : ~extras_) {
      if (position_.places(digit, house) != roof_) continue;
      CandidateSet struck;
      for (const Cell cell : roof_)
        struck.insert({cell}, position_.digits(cell) - escapes_.digits(cell) - DigitSet{digit});
      Step step = step_striking(struck);
      step.houses = {&house};
      step.premises.insert(house.cells, {digit});
      offer(std::move(step));
    }
  }

  // The roof counts as one cell that has only the extra digits.
  void search_subset(const House& house, int size) {
    Pigeonholes<CellSet, DigitSet> blanks(size);
    blanks.add(roof_, extras_);
    for (const Cell cell : (position_.blank_cells() & house.cells) - roof_)
      blanks.add({cell}, position_.digits(cell));
    auto found = blanks.find([&](CellSet cells, DigitSet digits) -> std::optional<Step> {
      const CandidateSet struck = position_.candidates(house.cells - cells, digits);
      if (!cells.includes(roof_) || struck.empty()) return std::nullopt;
      Step step = step_striking(struck);
      step.tenths += size - 1;
      step.houses = {&house};
      step.partners = cells - roof_;
      step.premises.insert(step.partners, DigitSet::all());
      return step;
    });
    if (found) offer(std::move(*found));
  }

  [[nodiscard]] Step step_striking(const CandidateSet& struck) const {
    Step step = pattern_;
    step.struck = struck;
    return step;
  }

  void offer(Step step) {
    const Cost cost{step.tenths, -step.struck.size()};
    if (!step.struck.empty() && best_.is_beaten_by(cost)) best_.keep(cost, std::move(step));
  }

  const Position& position_;
  Step pattern_;
  BestStep& best_;
  CandidateSet escapes_;
  CellSet roof_;
  DigitSet extras_;
};

enum class Loops { whole, worn_rectangles };  // a worn one has lost a candidate of its pair

// Grows a pattern on two digits as two sides, one for each digit, until every house has a cell of both or of
// neither. A window with a single corner therefore spoils a rectangle.
class LoopSearch {
 public:
  LoopSearch(const Position& position, DigitSet pair, Loops loops, BestStep& best)
      : position_(position),
        map_(position.map()),
        pair_(pair),
        first_(position.places(pair.first())),
        second_(position.places((pair - DigitSet{pair.first()}).first())),
        longest_(loops == Loops::whole ? kLongestLoop : 4),
        best_(best),
        choices_(loops == Loops::whole ? first_ & second_ : first_ | second_) {
    // The exchange could clash with a cell a chess move away, which no house of the loop protects.
    if (map_.rules().pairs().empty()) return;
    CellSet with_either = first_ | second_;
    for (const auto [cell, digit] : position.grid().clues()) {
      if (pair.contains(digit)) with_either.insert(cell);
    }
    for (const Cell cell : choices_) {
      if (map_.peers_by_move(cell).meets(with_either)) choices_.erase(cell);
    }
  }

  /// Finds the loops through `start`, but none through an earlier cell that has just the same two digits.
  void run(Cell start, CellSet earlier) {
    choices_ -= earlier & first_ & second_;
    if (choices_.contains(start)) grow({start}, {}, {}, {});
  }

 private:
  static constexpr int kLongestLoop = 12;

  void grow(CellSet one, CellSet other, CellSet roof, DigitSet extras) {
    if (!(first_.includes(one) && second_.includes(other)) &&
        !(first_.includes(other) && second_.includes(one)))
      return;
    const auto open = std::ranges::find_if(map_.houses(), [&](const House* house) {
      return house->cells.meets(one) != house->cells.meets(other);
    });
    if (open == map_.houses().end()) return consider(one | other);
    if ((one | other).size() == longest_) return;
    if ((*open)->cells.meets(other)) std::swap(one, other);
    for (const Cell cell : ((*open)->cells & choices_) - one) {
      if (map_.peers(cell).meets(other)) continue;
      const DigitSet further = position_.digits(cell) - pair_;
      const CellSet wider = further.empty() ? roof : roof | CellSet{cell};
      if (wider.size() <= 2 || (extras | further).is_single())
        grow(one, other | CellSet{cell}, wider, extras | further);
    }
  }

  void consider(CellSet cells) {
    Step pattern{.technique = cells.size() == 4 ? Technique::unique_rectangle : Technique::unique_loop,
                 .cells = cells,
                 .digits = pair_,
                 .escapes = position_.candidates(cells, ~pair_).list(),
                 .premises = {cells, DigitSet::all()}};
    if (!map_.allows(pattern.technique)) return;
    if (cells.size() > 6) pattern.tenths += cells.size() == 8 ? 1 : 4;
    for (const Cell cell : cells) pattern.premises.insert(map_.peers_by_move(cell), pair_);
    Escapes(position_, std::move(pattern), 0, best_).search();
  }

  const Position& position_;
  const HouseMap& map_;
  DigitSet pair_;
  CellSet first_;  // the places of each of the pair
  CellSet second_;
  int longest_;
  BestStep& best_;
  CellSet choices_;
};

std::optional<Step> best_loop(const Position& position, Loops loops, BestStep best) {
  CellSet earlier;
  for (const Cell start : position.cells_with_two_digits()) {
    LoopSearch(position, position.digits(start), loops, best).run(start, earlier);
    earlier.insert(start);
  }
  return best.take();
}

bool is_unique_without_marks(const Position& position, const Cutoff& cutoff) {
  return !position.began_with_marks() ||
         Solver(position.map().rules(), Engine::hybrid).solve(position.grid(), cutoff).status ==
             Status::unique;
}

// A digit with a third place in a house must lose it in a cell that has a third digit.
std::vector<Placement> surplus_of(const Position& position) {
  const CellSet wide = position.blank_cells() - position.cells_with_two_digits();
  CandidateSet surplus;
  for (const House* house : position.map().houses()) {
    for (const Digit digit : kDigits) {
      const CellSet places = position.places(digit, *house);
      if (places.size() <= 2) continue;
      if (!places.meets(wide)) return {};
      if ((places & wide).is_single()) surplus.insert(places & wide, {digit});
    }
  }
  return surplus.list();
}

bool is_grave_without(const std::vector<Placement>& escapes, Position position) {
  for (const Placement escape : escapes) position.strike(escape);
  if (position.cells_with_two_digits() != position.blank_cells()) return false;
  for (const Digit digit : kDigits) {
    for (const Cell cell : position.places(digit)) {
      if (position.map().peers_by_move(cell).meets(position.places(digit))) return false;
      for (const House* house : position.map().houses_of(cell)) {
        if (position.places(digit, *house).size() != 2) return false;
      }
    }
  }
  return true;
}

}  // namespace

std::optional<Step> find_unique_loop(const Position& position, const Cutoff& cutoff) {
  if (!position.map().rules().only_forbid_repeats()) return std::nullopt;
  std::optional<Step> whole = best_loop(position, Loops::whole, BestStep());
  const Cost to_beat = whole ? Cost{whole->tenths, std::numeric_limits<int>::min()} : Cost();
  std::optional<Step> worn = best_loop(position, Loops::worn_rectangles, BestStep(to_beat));
  return worn && is_unique_without_marks(position, cutoff) ? std::move(worn) : std::move(whole);
}

bool has_room_for_a_rectangle(const HouseMap& map) {
  for (const Cell corner : kCells) {
    for (const Cell opposite : ~map.peers(corner) - CellSet{corner}) {
      const CellSet others = {Cell(corner.row(), opposite.column()), Cell(opposite.row(), corner.column())};
      const auto is_balanced = [&](const House* house) {
        return (house->cells & others).size() == (house->cells & CellSet{corner, opposite}).size();
      };
      if (std::ranges::all_of(map.houses(), is_balanced)) return true;
    }
  }
  return false;
}

std::optional<Step> find_bivalue_grave(const Position& position) {
  if (!position.map().rules().only_forbid_repeats()) return std::nullopt;
  const std::vector<Placement> escapes = surplus_of(position);
  if (escapes.empty() || !is_grave_without(escapes, position)) return std::nullopt;
  Step pattern{.technique = Technique::bivalue_universal_grave,
               .cells = position.blank_cells(),
               .escapes = escapes,
               .premises = {position.blank_cells(), DigitSet::all()}};
  for (const Placement escape : escapes) pattern.digits.insert(escape.digit);
  BestStep best;
  Escapes(position, std::move(pattern), 1, best).search();
  return best.take();
}

}  // namespace windoku::logic
