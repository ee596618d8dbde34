// Forcing chains: a supposition that contradicts itself, or cases that cover everything and all agree.
#include "windoku/solver/logic/technique.hpp"
#include "windoku/solver/logic/techniques/best_step.hpp"
#include "windoku/solver/logic/techniques/propagation.hpp"

namespace windoku::logic {
namespace {

void offer_refutation(const Propagation& propagation, Technique technique, BestStep& best) {
  if (!propagation.contradiction()) return;
  const Cost cost = Cost::of_chain(base_tenths(technique), propagation.refutation_length());
  if (best.is_beaten_by(cost)) best.keep(cost, propagation.refutation(technique));
}

class ForcingSearch {
 public:
  ForcingSearch(const Position& position, bool is_dynamic, const Cutoff& cutoff = {})
      : position_(position), cutoff_(cutoff), reach_{.is_dynamic = is_dynamic} {
    if (!is_dynamic) reach_.forcing_strikes = strongly_linked(position, reach_);
    const std::vector<Placement> candidates = position.candidates().list();
    if_true_.reserve(candidates.size());
    for (const Placement candidate : candidates) {
      if (cutoff_.reached()) return;
      by_candidate_[candidate.cell.index()][candidate.digit.index()] =
          &if_true_.emplace_back(position, reach_, Fact{candidate, true});
    }
  }

  std::optional<Step> run() {
    if (reach_.is_dynamic) search_candidates();
    if (cutoff_.reached()) return std::nullopt;
    search_cells();
    search_houses();
    return best_.take();
  }

 private:
  [[nodiscard]] const Propagation* if_true(Cell cell, Digit digit) const {
    return by_candidate_[cell.index()][digit.index()];
  }

  void search_candidates() {
    for (const Propagation& truth : if_true_) offer_refutation(truth, Technique::dynamic_chain, best_);
    for (const Propagation& truth : if_true_) {
      if (cutoff_.reached()) return;
      const Placement candidate = truth.entries().front().fact.candidate;
      const Propagation strike(position_, reach_, {candidate, false});
      offer_refutation(strike, Technique::dynamic_chain, best_);
      cases_ = {&truth, &strike};
      search_cases(Technique::dynamic_chain, nullptr);
    }
  }

  void search_cells() {
    for (const Cell cell : position_.blank_cells()) {
      cases_.clear();
      for (const Digit digit : position_.digits(cell)) cases_.push_back(if_true(cell, digit));
      search_cases(reach_.is_dynamic ? Technique::dynamic_chain : Technique::cell_forcing_chain, nullptr);
    }
  }

  void search_houses() {
    for (const House* house : position_.map().houses()) {
      for (const Digit digit : kDigits) {
        cases_.clear();
        for (const Cell cell : position_.places(digit, *house)) cases_.push_back(if_true(cell, digit));
        if (!cases_.empty())
          search_cases(reach_.is_dynamic ? Technique::dynamic_chain : Technique::house_forcing_chain, house);
      }
    }
  }

  void search_cases(Technique technique, const House* house) {
    if (!position_.map().allows(technique)) return;
    for (const bool holds : {true, false}) {
      CandidateSet agreed = cases_.front()->found(holds);
      for (const Propagation* branch : std::span(cases_).subspan(1)) agreed &= branch->found(holds);
      if (agreed.empty()) continue;
      for (const Digit digit : kDigits) {
        for (const Cell cell : agreed.places(digit)) consider({{cell, digit}, holds}, technique, house);
      }
    }
  }

  void consider(Fact result, Technique technique, const House* house) {
    int length = 0;
    for (const Propagation* branch : cases_) length += branch->entry_of(result).depth;
    // Depths bound the length from below and cost nothing, so most results are never measured.
    for (const Propagation* branch : cases_) {
      if (!best_.is_beaten_by(Cost::of_chain(base_tenths(technique), length))) return;
      length += branch->length_of(result) - branch->entry_of(result).depth;
    }
    const Cost cost = Cost::of_chain(base_tenths(technique), length);
    if (!best_.is_beaten_by(cost)) return;

    Step step{.technique = technique, .length = length};
    step.conclude(result);
    for (const Propagation* branch : cases_) {
      const Placement supposed = branch->entries().front().fact.candidate;
      step.cells.insert(supposed.cell);
      step.digits.insert(supposed.digit);
      branch->add_proof({result}, step);
    }
    if (house != nullptr) {
      step.houses = {house};
      step.premises.insert(house->cells, step.digits);
    } else if (!step.digits.is_single()) {
      step.premises.insert(step.cells, DigitSet::all());
    }
    best_.keep(cost, std::move(step));
  }

  const Position& position_;
  Cutoff cutoff_;
  Reach reach_;
  std::vector<Propagation> if_true_;
  std::array<std::array<const Propagation*, kSide>, kCellCount> by_candidate_{};
  std::vector<const Propagation*> cases_;
  BestStep best_;
};

}  // namespace

std::optional<Step> find_nishio(const Position& position, const Changes& changes) {
  const Reach one_digit{.cell_excludes = false, .cell_forces = false, .is_dynamic = true};
  const CandidateSet linked = strongly_linked(position, one_digit);
  BestStep best;
  // What follows from a supposition with no contradiction has none of its own, and need not be supposed.
  CandidateSet safe_truths;
  CandidateSet safe_strikes;
  const auto suppose = [&](Fact fact) {
    if ((fact.holds ? safe_truths : safe_strikes).contains(fact.candidate)) return;
    const Propagation propagation(position, one_digit, fact);
    if (propagation.contradiction()) return offer_refutation(propagation, Technique::nishio, best);
    safe_truths |= propagation.found(true);
    safe_strikes |= propagation.found(false);
  };
  for (const Placement candidate : position.candidates(CellSet::all(), changes.digits).list()) {
    suppose({candidate, true});
    if (linked.contains(candidate)) suppose({candidate, false});
  }
  return best.take();
}

std::optional<Step> find_forcing_chain(const Position& position) {
  return ForcingSearch(position, false).run();
}

std::optional<Step> find_dynamic_chain(const Position& position, const Cutoff& cutoff) {
  return ForcingSearch(position, true, cutoff).run();
}

}  // namespace windoku::logic
