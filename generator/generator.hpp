// New puzzles with one solution.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "windoku/puzzle/symmetry.hpp"
#include "windoku/solver/logic/rating.hpp"
#include "windoku/solver/solver.hpp"

namespace windoku {

/// Both ends count.
struct ClueRange {
  int fewest;
  int most;
};

/// What each puzzle must be like.
struct Request {
  /// If empty, clues are removed until none can go, or none without making the puzzle too hard.
  std::optional<ClueRange> clues;
  Symmetry symmetry = Symmetry::none;
  /// No clue can be removed; with a symmetry, no orbit of clues.
  bool minimal = false;
  /// As `rate` gives it. An easy or medium puzzle has it without the hidden windows too.
  std::optional<Difficulty> difficulty;
};

struct Generated {
  /// Empty if the cutoff came first. A puzzle that misses the request is never returned.
  std::optional<Grid> puzzle;
  /// The solution of `puzzle`.
  Grid solution;
  /// The clue count nearest to the request among the unique puzzles met that had the requested difficulty; 0
  /// if there was none.
  int nearest_clue_count = 0;
};

/// The fewest clues in any published puzzle under these rules: 11 for Windoku.
int fewest_known_clues(Variant variant);

/// Use each Generator from one thread at a time; different Generators are independent.
class Generator {
 public:
  /// Throws std::invalid_argument, with the reason, for a request that no puzzle can meet.
  /// Under Engine::sat, CaDiCaL confirms each puzzle with the full blocking clause.
  explicit Generator(const Rules& rules = Rules(), const Request& request = {}, Engine engine = Engine::sat);
  Generator(Generator&& other) noexcept;
  Generator& operator=(Generator&& other) noexcept;
  ~Generator();

  /// Puzzle `number` of `seed`. Within one version it depends on nothing else but the rules and the request:
  /// not on the engine, the machine or earlier calls. A hard request may run for ever unless there is a
  /// cutoff. `on_progress`, if given, is told each new `nearest_clue_count`.
  Generated generate(std::uint64_t seed, std::uint64_t number = 0, const Cutoff& cutoff = {},
                     const std::function<void(int)>& on_progress = nullptr);

  /// How often this Generator has called CaDiCaL.
  [[nodiscard]] std::uint64_t sat_calls() const;

 private:
  class PuzzleMaker;
  std::unique_ptr<PuzzleMaker> maker_;
};

}  // namespace windoku
