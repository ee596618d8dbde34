// Four blank cells that held only a and b, crosswise, could swap them and give a second solution. So in a
// puzzle with one solution, some corner takes another digit.
#include <algorithm>

#include "windoku/solver/logic/techniques/best_step.hpp"
#include "windoku/solver/logic/techniques/pigeonholes.hpp"
#include "windoku/solver/logic/techniques/techniques.hpp"

namespace windoku::logic {
namespace {

// The swap keeps a house only if the house has as many corners of one diagonal as of the other. A window
// that has a single corner therefore spoils the rectangle.
bool allows_swap(const Board& board, CellSet diagonal, CellSet other_diagonal) {
  return std::ranges::all_of(board.houses(), [&](const House* house) {
    return (house->cells & diagonal).size() == (house->cells & other_diagonal).size();
  });
}

class Rectangle {
 public:
  Rectangle(const Position& position, CellSet corners, DigitSet pair, BestStep& best)
      : position_(position), corners_(corners), pair_(pair), best_(best) {
    for (const Cell corner : corners) {
      if (position.digits(corner) != pair) roof_.insert(corner);
      extras_ |= position.digits(corner) - pair;
    }
  }

  void search() {
    if (roof_.is_single()) return offer(step_striking(position_.candidates(roof_, pair_)));
    if (extras_.is_single()) return offer(step_striking(position_.locked_out(roof_, extras_)));
    if (roof_.size() != 2) return;
    for (const House* house : position_.board().houses_of(roof_.first())) {
      if (!house->cells.includes(roof_)) continue;
      search_locked_digit(*house);
      for (int size = 2; size <= 4; ++size) search_subset(*house, size);
    }
  }

 private:
  // One of the pair must lie in the roof, so the other may not.
  void search_locked_digit(const House& house) {
    for (const Digit digit : pair_) {
      if (position_.places(digit, house) != roof_) continue;
      Step step = step_striking(position_.candidates(roof_, pair_ - DigitSet{digit}));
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
      Step step = step_striking(position_.candidates(house.cells - cells, digits));
      if (!cells.includes(roof_) || step.struck.empty()) return std::nullopt;
      step.tenths += size - 1;
      step.houses = {&house};
      step.partners = cells - roof_;
      step.premises.insert(step.partners, DigitSet::all());
      return step;
    });
    if (found) offer(std::move(*found));
  }

  [[nodiscard]] Step step_striking(const CandidateSet& struck) const {
    return {.technique = Technique::unique_rectangle,
            .struck = struck,
            .cells = corners_,
            .digits = pair_,
            .pivots = roof_,
            .premises = {corners_, DigitSet::all()}};
  }

  void offer(Step step) {
    const Cost cost{step.tenths, -step.struck.size()};
    if (!step.struck.empty() && best_.is_beaten_by(cost)) best_.keep(cost, std::move(step));
  }

  const Position& position_;
  CellSet corners_;
  DigitSet pair_;
  BestStep& best_;
  CellSet roof_;  // the corners that have further digits
  DigitSet extras_;
};

}  // namespace

std::optional<Step> find_unique_rectangle(const Position& position) {
  BestStep best;
  for (const Cell corner : position.cells_with_two_digits()) {
    const DigitSet pair = position.digits(corner);
    CellSet with_pair = CellSet::all();
    for (const Digit digit : pair) with_pair &= position.places(digit);
    for (const Cell opposite : with_pair) {
      if (opposite.row() == corner.row() || opposite.column() == corner.column()) continue;
      const CellSet diagonal = {corner, opposite};
      const CellSet others = {Cell(corner.row(), opposite.column()), Cell(opposite.row(), corner.column())};
      if (with_pair.includes(others) && allows_swap(position.board(), diagonal, others))
        Rectangle(position, diagonal | others, pair, best).search();
    }
  }
  return best.take();
}

}  // namespace windoku::logic
