// Sends each question to the chosen engine. Solver is its public face.
#pragma once

#include "windoku/solver/sat_engine.hpp"

namespace windoku {

class Searcher {
 public:
  Searcher(const Rules& rules, Engine engine);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] Engine engine() const { return engine_; }
  SatEngine& sat() { return sat_; }

  /// As in Solver. `visit` may be empty.
  Verdict solve(const Grid& puzzle, const Cutoff& cutoff);
  Count enumerate(const Grid& puzzle, std::uint64_t limit, const SolutionVisitor& visit,
                  const Cutoff& cutoff);

  /// Has `puzzle` a solution that differs from `solution` in one of `cells`? If a unique puzzle has just lost
  /// its clues in `cells`, any other solution must differ there, so this asks whether it needed them.
  Answer has_other_solution(const Grid& puzzle, const Grid& solution, CellSet cells, const Cutoff& cutoff);

 private:
  Rules rules_;
  Engine engine_;
  SatEngine sat_;
};

}  // namespace windoku
