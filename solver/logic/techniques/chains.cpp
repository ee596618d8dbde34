// Alternating chains. "If A is false then ... B is true" shows that A or B is true, which rules out every
// candidate that conflicts with both. If B also conflicts with A, the chain is a cycle.
#include "windoku/solver/logic/technique.hpp"
#include "windoku/solver/logic/techniques/best_step.hpp"
#include "windoku/solver/logic/techniques/propagation.hpp"

namespace windoku::logic {
namespace {

constexpr int kMixedLinksTenths = 70;
constexpr int kShortestCycle = 4;

class ChainSearch {
 public:
  ChainSearch(const Position& position, Reach reach, BestStep& best)
      : position_(position), reach_(std::move(reach)), best_(best) {
    reach_.forcing_strikes = strongly_linked(position, reach_);
    reach_.lists_dead_ends = false;
  }

  void run(DigitSet digits = DigitSet::all()) {
    for (const Placement start : reach_.forcing_strikes.list()) {
      if (!digits.contains(start.digit)) continue;
      reach_.most_depth = best_.longest_better_chain(base_of(Technique::cycle));
      if (reach_.most_depth < kShortestCycle) return;
      const Propagation chains(position_, reach_, {start, false});
      for (const Propagation::Entry& end : chains.entries()) {
        if (end.fact.holds && end.depth >= kShortestCycle) consider(chains, start, end);
      }
    }
  }

 private:
  [[nodiscard]] int base_of(Technique technique) const {
    return reach_.cell_forces && reach_.house_forces ? kMixedLinksTenths : base_tenths(technique);
  }

  [[nodiscard]] bool conflict(Placement one, Placement other) const {
    if (one.cell == other.cell) return reach_.cell_excludes && one.digit != other.digit;
    return one.digit == other.digit && position_.map().peers(one.cell).contains(other.cell);
  }

  [[nodiscard]] CandidateSet conflicting_with_both(Placement one, Placement other) const {
    if (one.digit == other.digit)
      return {position_.places_seeing(one.digit, {one.cell, other.cell}), {one.digit}};
    if (one.cell == other.cell) return position_.candidates({one.cell}, ~DigitSet{one.digit, other.digit});
    CandidateSet crosswise = position_.candidates({one.cell}, {other.digit});
    crosswise |= position_.candidates({other.cell}, {one.digit});
    return crosswise;
  }

  // Around a cycle, each link from a truth to a strike has one true end. The scale counts only the strikes
  // that this gives in other cells.
  [[nodiscard]] CandidateSet struck_by_cycle(const Propagation& chains, const Propagation::Entry& end) const {
    CandidateSet struck;
    Placement next = chains.entries().front().fact.candidate;
    for (const Propagation::Entry* truth = &end;;) {
      if (truth->fact.candidate.digit == next.digit)
        struck |= conflicting_with_both(truth->fact.candidate, next);
      const Propagation::Entry& strike = chains.entries()[truth->cause];
      if (strike.cause < 0) return struck;
      next = strike.fact.candidate;
      truth = &chains.entries()[strike.cause];
    }
  }

  void consider(const Propagation& chains, Placement start, const Propagation::Entry& entry) {
    const Placement end = entry.fact.candidate;
    if (start.digit != end.digit && start.cell != end.cell &&
        !position_.map().peers(start.cell).contains(end.cell))
      return;
    const auto offer = [&](Technique technique, int length, const auto& find_strikes) {
      const Cost cost = Cost::of_chain(base_of(technique), length);
      if (!best_.is_beaten_by(cost) || !position_.map().allows(technique)) return;
      const CandidateSet struck = find_strikes();
      if (start != end && struck.empty()) return;
      Step step{.technique = technique,
                .struck = struck,
                .cells = {start.cell, end.cell},
                .digits = {start.digit, end.digit},
                .length = length};
      if (start == end) step.placed = start;
      if (technique == Technique::cycle && start.cell != end.cell)
        step.covers = {position_.map().house_around(step.cells)};
      chains.add_proof({entry.fact}, step);
      best_.keep(cost, std::move(step));
    };
    if (conflict(start, end))
      offer(Technique::cycle, entry.depth, [&] { return struck_by_cycle(chains, entry); });
    if (!reach_.house_forces) return;  // the scale rates an open chain of two-digit cells as a mixed one
    if (start == end) {
      offer(Technique::chain, entry.depth, [] { return CandidateSet(); });
    } else {
      // The struck candidate counts as a statement at either end.
      offer(Technique::chain, entry.depth + 2, [&] { return conflicting_with_both(start, end); });
    }
  }

  const Position& position_;
  Reach reach_;
  BestStep& best_;
};

std::optional<Step> best_chain(const Position& position, const Changes& changes, BestStep best) {
  ChainSearch(position, {.cell_excludes = false, .cell_forces = false}, best).run(changes.digits);
  ChainSearch(position, {.cell_excludes = false, .house_forces = false}, best).run();
  ChainSearch(position, {}, best).run();
  return best.take();
}

}  // namespace

std::optional<Step> find_short_cycle(const Position& position, const Changes& changes) {
  return best_chain(position, changes, BestStep({base_tenths(Technique::chain)}));
}

std::optional<Step> find_chain(const Position& position, const Changes& changes) {
  return best_chain(position, changes, BestStep());
}

}  // namespace windoku::logic
