// Bringing a puzzle to a difficulty, by the choice of its clues.
#pragma once

#include "windoku/generator/plan.hpp"
#include "windoku/generator/removal.hpp"
#include "windoku/puzzle/random.hpp"
#include "windoku/solver/logic/position.hpp"
#include "windoku/solver/logic/rating.hpp"

namespace windoku {

/// Results depend on the draws alone, unless the cutoff is reached; they then mean nothing.
class Steering {
 public:
  Steering(Searcher& searcher, const Plan& plan, Difficulty difficulty, Random& random, const Cutoff& cutoff);
  Steering(const Steering&) = delete;
  Steering& operator=(const Steering&) = delete;

  /// An easy or medium puzzle must have its difficulty both with and without the hidden windows.
  [[nodiscard]] bool has_difficulty(const Draft& draft) const;

  /// Changes the clues of a minimal draft toward the difficulty and then toward the plan's counts. True if
  /// it has the difficulty in the end, whatever its count.
  bool steer(Draft& draft);

 private:
  [[nodiscard]] CellSet cells_out_of_reach(const Draft& draft) const;
  [[nodiscard]] std::vector<CellSet> shuffled_orbits_in(CellSet cells);
  bool ease(Draft& draft);
  void trim(Draft& draft, CellSet suspects);
  void thin_out(Draft& draft);
  void pad(Draft& draft);

  const Plan& plan_;
  Difficulty difficulty_;
  Random& random_;
  const Cutoff& cutoff_;
  Searcher& searcher_;
  Rules drawn_rules_;
  logic::Board board_;
  logic::Board readers_board_;  // without the hidden windows, for easy and medium
};

}  // namespace windoku
