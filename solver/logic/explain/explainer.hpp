// A path, or its first few steps, told so that a player can follow it on paper.
#pragma once

#include "windoku/solver/logic/explain/hidden_windows.hpp"
#include "windoku/solver/logic/path.hpp"

namespace windoku::logic {

struct ExplainedStep {
  Step step;
  HiddenWindowUse hidden;
  Lines introductions;  ///< Of the hidden windows that no earlier step used.
  Lines argument;
  /// The player's marks before it. A hidden window has struck only what an earlier step owed to one.
  Candidates before;
};

struct Explanation {
  std::vector<ExplainedStep> steps;
  Rating rating;   ///< Of the hardest of them.
  int effort = 0;  ///< Of a whole path, as `analyse_unique` gives it.
  /// Set if the allowed techniques give out. A path then has the steps up to there, and a hint none.
  std::optional<Impasse> impasse = {};
};

/// Leaves the hidden windows out where that makes nothing harder. Every call requires a puzzle with exactly
/// one solution, and returns nothing at the cutoff. The houses in its results live as long as it does.
class Explainer {
 public:
  explicit Explainer(const Rules& rules, TechniqueSet allowed = {});

  /// Every step from here to the solution.
  [[nodiscard]] std::optional<Explanation> path(const Puzzle& puzzle, const Cutoff& cutoff = {}) const;
  /// The step that places the next digit, after the strikes that it needs.
  [[nodiscard]] std::optional<Explanation> hint(const Puzzle& puzzle, const Cutoff& cutoff = {}) const;

 private:
  [[nodiscard]] Explanation tell(Path steps, const Puzzle& puzzle, const HouseMap& map) const;

  HouseMap map_;
  HouseMap drawn_map_;
};

}  // namespace windoku::logic
