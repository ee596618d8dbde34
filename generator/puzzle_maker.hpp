// From fresh drafts to one that meets the request, under one set of rules.
#pragma once

#include "windoku/generator/goal.hpp"
#include "windoku/generator/removal.hpp"
#include "windoku/puzzle/canonical.hpp"
#include "windoku/solver/hybrid_search.hpp"

namespace windoku {

/// The making of one puzzle.
struct Task {
  Random& random;
  const Cutoff& cutoff;
  const std::function<void(int)>& on_progress;
  int nearest_clue_count = 0;
};

class PuzzleMaker {
 public:
  /// Throws std::invalid_argument if the request contradicts itself.
  PuzzleMaker(const Rules& rules, const Request& request, Engine engine);

  /// Throws std::invalid_argument if a short search shows that the rules do not allow the request.
  void refuse_if_impossible();

  /// Gives up after a while, since a fresh start beats a long stay in a barren region. The result means
  /// nothing if the cutoff was reached.
  std::optional<Draft> attempt(Task& task);

  /// Whether a grid with the digits that the request fixes turns up within so many restarts.
  bool finds_grid(Random& random, const Cutoff& cutoff, int most_restarts);
  /// Under Engine::sat, CaDiCaL's check of a finished puzzle. False if it was cut off.
  bool confirm(const Draft& draft, const Cutoff& cutoff);

  [[nodiscard]] const Rules& rules() const { return sat_.rules(); }
  [[nodiscard]] std::uint64_t sat_calls() const {
    return sat_.statistics().sat_calls + screen_.statistics().sat_calls;
  }

 private:
  std::optional<Draft> fresh_draft(Search& judge, Task& task);
  std::optional<Draft> screened_draft(Search& judge, Task& task);
  std::optional<Draft> walk_from(const std::vector<Draft>& starts, Task& task);
  std::optional<Draft> finish(Draft draft, Task& task);
  [[nodiscard]] bool needs_walk(const Draft& draft) const;
  /// One blank alone follows from its row.
  [[nodiscard]] bool needs_digit_search() const { return plan_.never_given.size() > 1; }

  std::shared_ptr<VectorSearch> vectors_;  // for local search, which some rules must do without
  HybridSearch screen_;                    // draws the grids, and decides where it takes many trials
  SatSearch sat_;
  Search& judge_;  // one of those two, by the engine
  Request request_;
  Plan plan_;
  Goal goal_;
  std::optional<Canonicalizer> canonical_;
};

}  // namespace windoku
