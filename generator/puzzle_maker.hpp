// The generator: draw a random grid (random_grid.hpp), then remove clues while a blocking-clause check finds
// no other solution (removal.hpp). That is all, unless the puzzle then misses the request (request/). Only
// then does local_search/ change it. New cages, dots and thermometers come from figures/.
#pragma once

#include "windoku/generator/request/refusals.hpp"
#include "windoku/generator/stepwise_removal.hpp"
#include "windoku/puzzle/canonical.hpp"
#include "windoku/solver/hybrid_search.hpp"

namespace windoku {

/// The making of one puzzle.
struct Making {
  Random& random;
  const Cutoff& cutoff;
  const std::function<void(int)>& on_progress;
  int nearest_clue_count = 0;
  /// Those of the finished puzzle, if it has new figures.
  std::optional<Rules> own_rules = {};
  /// From `first_drafts`, until it is used.
  std::optional<Draft> first_draft = {};
};

class PuzzleMaker {
 public:
  /// Throws std::invalid_argument if the request contradicts itself.
  PuzzleMaker(const Rules& rules, const Request& request, Engine engine);

  /// Throws std::invalid_argument if a short search shows that the rules do not allow the request.
  void check_request() { refuse_if_impossible(judge_, request_, limits_, scorer_); }

  /// Gives up after a while, since a fresh start beats a long stay in a barren region. The result means
  /// nothing if the cutoff was reached.
  std::optional<Draft> attempt(Making& making);

  /// The draft that `attempt` would start from with each of these, whose draws it uses up. None at the
  /// cutoff, or if making them together is no quicker.
  std::vector<Draft> first_drafts(std::span<Random> randoms, const Cutoff& cutoff);

  /// Whether a grid with the digits that the request fixes turns up within so many restarts.
  bool finds_grid(Random& random, const Cutoff& cutoff, int most_restarts);
  /// CaDiCaL's check of a finished puzzle, under Engine::sat or with new figures. False if it was cut off.
  bool confirm(const Draft& draft, const Making& making);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] std::uint64_t sat_calls() const {
    return sat_.statistics().sat_calls + screen_.statistics().sat_calls + figure_calls_;
  }

 private:
  std::optional<Draft> draft_with_figures(Making& making);
  std::optional<RemovalPlan> plan_removal(Random& random, const Cutoff& cutoff);
  std::optional<Draft> fresh_draft(Search& judge, Making& making);
  std::optional<Draft> extreme_by_chance(Making& making);
  std::optional<Draft> screened_draft(Search& judge, Making& making);
  std::optional<Draft> exchange_from(const std::vector<Draft>& starts, Making& making);
  std::optional<Draft> finish(Draft draft, Making& making);
  [[nodiscard]] bool needs_exchanges(const Draft& draft) const;
  /// One blank alone follows from its row.
  [[nodiscard]] bool needs_digit_search() const { return limits_.never_given.size() > 1; }

  Rules rules_;
  SatSearch sat_;
  std::shared_ptr<VectorSearch> vectors_;  // for local search, which some rules must do without
  HybridSearch screen_;                    // draws the grids, and decides where it takes many trials
  Search& judge_;                          // `sat_` or `screen_`, by the engine
  Request request_;
  ClueLimits limits_;
  Scorer scorer_;
  std::optional<Canonicalizer> canonical_;
  std::uint64_t figure_calls_ = 0;
};

}  // namespace windoku
