// A walk by clue exchange among minimal puzzles, toward a clue count that removal alone does not reach.
#pragma once

#include <vector>

#include "windoku/generator/removal.hpp"
#include "windoku/generator/request/clue_limits.hpp"
#include "windoku/puzzle/canonical.hpp"
#include "windoku/solver/hybrid_search.hpp"

namespace windoku {

/// A move drops one orbit of clues from a puzzle in the pool, and restores uniqueness in other ways. Moves
/// from the puzzles nearest to the request come first, and among those the one with the lowest random ticket.
/// The moves that have waited are those with high tickets, so the walk favours its latest finds and does not
/// linger where it began.
///
/// Its memory is bounded: a full pool drops the puzzles whose turn is furthest off, and the record of
/// puzzles met forgets.
class ClueCountSearch {
 public:
  ClueCountSearch(Search& search, VectorSearch& vectors, const ClueLimits& limits,
                  const Canonicalizer& canonical, Random& random, const Cutoff& cutoff);

  /// Puts a puzzle in the pool, unless it or an equivalent one was there before. True if it is new.
  bool offer(const Draft& draft);
  [[nodiscard]] bool is_stuck() const { return pool_.empty(); }

  /// Makes one move, and returns the new minimal puzzles that it led to. Requires that it is not stuck.
  std::vector<Draft> step();

 private:
  // A puzzle of the pool, with the next of its moves.
  struct Move {
    CellSet given;
    CellSet untried;  // clues yet to be dropped
    Grid solution;
    Cell dropped = {};
    std::uint32_t ticket_seed = 0;
    std::uint64_t turn = 0;  // the distance from the request, then the ticket
  };

  bool is_new(const Draft& draft);
  void add_to_pool(const Draft& draft);
  void queue_next(Move move);
  std::vector<Draft> exchange(const Draft& from, CellSet dropped);
  Draft regrow(const Draft& from, CellSet dropped);
  void minimise(Draft& draft, CellSet suspects);

  Search& search_;
  VectorSearch& vectors_;
  const ClueLimits& limits_;
  const Canonicalizer& canonical_;
  Random& random_;
  const Cutoff& cutoff_;

  std::vector<Move> pool_;  // a heap, with the lowest turn on top
  std::vector<std::uint32_t> met_;
  std::size_t met_count_ = 0;
};

}  // namespace windoku
