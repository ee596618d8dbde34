// A wing of n cells has n digits. Its body is n - 1 cells that see each other; its tip has two digits, x and
// z, and sees every x of the body. Either the tip is z, or it is x and the body needs all its other digits,
// z among them. So a cell that sees every z of the wing loses z.
#include <algorithm>

#include "windoku/solver/logic/technique.hpp"
#include "windoku/solver/logic/techniques/best_step.hpp"

namespace windoku::logic {
namespace {

// `widest` is the most digits that a cell of the body has. The scale finds three the hardest to spot.
std::pair<Technique, int> grade_of(int size, int widest) {
  const auto graded = [](Technique technique, int extra) {
    return std::pair(technique, base_tenths(technique) + extra);
  };
  if (size == 3) return graded(widest == 2 ? Technique::xy_wing : Technique::xyz_wing, 0);
  if (size == 4) return graded(Technique::wxyz_wing, 1 - std::abs(widest - 3));
  if (size == 5) return graded(Technique::vwxyz_wing, 2 - std::abs(widest - 3));
  return graded(Technique::uvwxyz_wing, 0);
}

class WingSearch {
 public:
  WingSearch(const Position& position, int size, CellSet changed)
      : position_(position), size_(size), tips_(position.cells_with_two_digits()), fresh_(changed) {
    for (const Cell tip : tips_& changed) fresh_ |= position.map().peers(tip);
  }

  std::optional<Step> run() {
    CellSet narrow;
    for (const Cell cell : position_.blank_cells()) {
      if (position_.digits(cell).size() <= size_) narrow.insert(cell);
    }
    if (!tips_.empty()) grow({}, {}, narrow, size_ - 1);
    return best_.take();
  }

 private:
  void grow(CellSet body, DigitSet digits, CellSet choices, int missing) {
    for (const Cell cell : choices) {
      if (!fresh_.meets(body | choices)) return;
      choices.erase(cell);
      const DigitSet wider = digits | position_.digits(cell);
      if (wider.size() > size_) continue;
      if (missing == 1) {
        try_tips(body | CellSet{cell}, wider);
        continue;
      }
      CellSet next = choices & position_.map().peers(cell);
      if (next.size() < missing - 1) continue;
      next &= fitting(wider);
      if (next.size() >= missing - 1) grow(body | CellSet{cell}, wider, next, missing - 1);
    }
  }

  // Leaves out cells that would take the wing past its number of digits, where that is quick to tell.
  [[nodiscard]] CellSet fitting(DigitSet digits) const {
    const int room = size_ - digits.size();
    if (room > 1) return CellSet::all();
    CellSet one_more;
    CellSet two_more;
    for (const Digit digit : ~digits) {
      two_more |= one_more & position_.places(digit);
      one_more |= position_.places(digit);
    }
    return ~(room == 0 ? one_more : two_more);
  }

  void try_tips(CellSet body, DigitSet digits) {
    if (digits.size() != size_) return;
    CellSet tips = tips_ - body;
    for (const Digit digit : ~digits) tips -= position_.places(digit);
    for (const Cell tip : tips) {
      const CellSet unseen = body - position_.map().peers(tip);
      DigitSet linked;
      for (const Digit digit : position_.digits(tip)) {
        if (!position_.places(digit).meets(unseen)) linked.insert(digit);
      }
      // Three cells that all see each other are a naked triple, not a wing.
      if (linked.empty() || (size_ == 3 && unseen.empty())) continue;
      // With both digits linked, no digit can appear twice in the wing, so all of them appear.
      consider(body, tip, linked.is_single() ? position_.digits(tip) - linked : digits);
    }
  }

  void consider(CellSet body, Cell tip, DigitSet certain) {
    const CellSet cells = body | CellSet{tip};
    const auto strikes = [&](Digit digit) {
      return !position_.places_seeing(digit, cells & position_.places(digit)).empty();
    };
    if (std::ranges::none_of(certain, strikes)) return;
    int widest = 0;
    for (const Cell cell : body) widest = std::max(widest, position_.digits(cell).size());
    const auto [technique, tenths] = grade_of(size_, widest);
    if (!position_.map().allows(technique)) return;
    const CandidateSet struck = position_.locked_out(cells, certain);
    const Cost cost{tenths, -struck.size()};
    if (!best_.is_beaten_by(cost)) return;
    best_.keep(cost, {.technique = technique,
                      .struck = struck,
                      .cells = cells,
                      .digits = certain,
                      .pivots = {tip},
                      .premises = {cells, DigitSet::all()}});
  }

  const Position& position_;
  int size_;
  CellSet tips_;
  CellSet fresh_;  // the body of a new wing has one of these
  BestStep best_;
};

}  // namespace

std::optional<Step> find_wing(const Position& position, int size, const Changes& changes) {
  return WingSearch(position, size, changes.cells).run();
}

}  // namespace windoku::logic
