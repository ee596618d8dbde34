// Sends each question to the chosen engine. Solver is its public face.
#pragma once

#include "windoku/solver/sat/sat_engine.hpp"
#include "windoku/solver/vector/search.hpp"

namespace windoku {

class Searcher {
 public:
  /// A branching takes about a microsecond, so this many cost about as much as a hard puzzle costs CaDiCaL.
  static constexpr std::uint64_t kNodeBudget = 4000;

  Searcher(const Rules& rules, Engine engine, std::uint64_t node_budget = kNodeBudget,
           VectorPath path = chosen_vector_path());

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] Engine engine() const { return engine_; }
  SatEngine& sat() { return sat_; }
  /// Set up at the first call.
  VectorSearch& vector();

  /// Whether questions go to the vector search first.
  bool searches_vectors();

  /// Loads the rules into the engine now, which the first question would do otherwise.
  void set_up() {
    if (!searches_vectors()) sat_.cadical();
  }

  /// As in Solver. `visit` may be empty.
  Verdict solve(const Puzzle& puzzle, const Cutoff& cutoff);
  Count enumerate(const Puzzle& puzzle, std::uint64_t limit, const SolutionVisitor& visit,
                  const Cutoff& cutoff);

  /// Has `puzzle` a solution that differs from `solution` in one of `cells`? If a unique puzzle has just lost
  /// its clues in `cells`, any other solution must differ there, so this asks whether it needed them.
  Answer has_other_solution(const Puzzle& puzzle, const Grid& solution, CellSet cells, const Cutoff& cutoff);
  /// The same question for the vector search alone, which answers `unknown` past `budget` branchings for a
  /// cell.
  Answer screen_for_other_solution(const Puzzle& puzzle, const Grid& solution, CellSet cells,
                                   std::uint64_t budget, const Cutoff& cutoff);

  /// Does any grid at all keep the rules?
  Answer rules_have_solution(const Cutoff& cutoff);

 private:
  Count enumerate_hybrid(const Puzzle& puzzle, std::uint64_t limit, const SolutionVisitor& visit,
                         const Cutoff& cutoff);

  Rules rules_;
  Engine engine_;
  std::uint64_t node_budget_;
  VectorPath path_;
  SatEngine sat_;
  std::optional<VectorSearch> vector_;
};

}  // namespace windoku
