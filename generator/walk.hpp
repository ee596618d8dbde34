// A walk by clue exchange among minimal puzzles, toward a clue count that removal alone does not reach.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "windoku/generator/plan.hpp"
#include "windoku/generator/removal.hpp"
#include "windoku/puzzle/canonical.hpp"

namespace windoku {

/// Keeps a pool of puzzles, and goes on from those nearest to the goal. Its memory is bounded: the pool drops
/// puzzles at random when it is full, and the record of puzzles met forgets.
class Walk {
 public:
  Walk(Searcher& searcher, const Plan& plan, const Canonicalizer& canonical, Random& random,
       const Cutoff& cutoff);

  /// Puts a puzzle in the pool, unless it or an equivalent one was there before. True if it is new.
  bool offer(const Draft& draft);
  [[nodiscard]] bool is_stuck() const;

  /// Makes one move, and returns the new minimal puzzles that it led to. Requires that it is not stuck.
  std::vector<Draft> step();

 private:
  struct Stop {
    Draft draft;
    CellSet untried;  // clues yet to be dropped
  };

  bool is_new(const Draft& draft);
  void add_to_pool(const Draft& draft);
  [[nodiscard]] int distance(const Draft& draft) const;
  std::vector<Draft> exchange(const Draft& from, CellSet dropped);
  Draft regrow(const Draft& from, CellSet dropped);
  void minimise(Draft& draft, CellSet suspects);

  Searcher& searcher_;
  const Plan& plan_;
  const Canonicalizer& canonical_;
  Random& random_;
  const Cutoff& cutoff_;

  std::array<std::vector<Stop>, kCellCount + 1> pool_;  // by distance from the goal
  std::vector<std::uint64_t> met_;
  std::size_t met_count_ = 0;
};

}  // namespace windoku
