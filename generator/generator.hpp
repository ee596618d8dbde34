// New puzzles with one solution.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "windoku/puzzle/symmetry.hpp"
#include "windoku/solver/logic/rating.hpp"
#include "windoku/solver/solver.hpp"

namespace windoku {

/// Both ends count.
struct ClueRange {
  int fewest;
  int most;
};

/// Both ends count.
struct Range {
  int least;
  int most;
};

/// What each puzzle must be like. Any members can be combined.
struct Request {
  /// If empty, clues are removed until none can go, or none without missing the rest of the request. An easy
  /// puzzle then gets 30 to 36, unless `minimal`, `pattern` or `effort` is set; a plain medium one, 24 to 29.
  std::optional<ClueRange> clues;
  Symmetry symmetry = Symmetry::none;
  /// No clue can be removed; with a symmetry, no orbit of clues.
  bool minimal = false;
  /// As `rate` gives it, both with and without the hidden windows. If nothing else constrains the clues or
  /// the steps, puzzles whose effort is unusual for the difficulty are left out.
  std::optional<Difficulty> difficulty;

  /// The cells that hold clues, exactly.
  std::optional<CellSet> pattern = {};
  /// Clues that every puzzle keeps.
  Grid from = {};
  /// A full grid: the solution of every puzzle.
  std::optional<Grid> solution = {};
  /// Of Rating::tenths, so {30, 34} for ratings from 3.0 to 3.4.
  std::optional<Range> rating_tenths = {};
  /// Of Analysis::effort.
  std::optional<Range> effort = {};
  /// As in Rating, in any letter case. It is that of the hardest step, and is first needed within ten steps,
  /// of which at most three others are harder than medium. Only Generator's constructor reads the text.
  std::string_view technique = {};
  /// Rating, effort and technique are those of a player who does not know the hidden windows.
  bool no_hidden_windows = false;
  /// Each puzzle gets a jigsaw of its own in place of the boxes, with the symmetry of the clues.
  bool new_regions = false;
  /// Each puzzle gets killer cages, white and black dots, or thermometers of its own, laid out with the
  /// symmetry of the clues. It then has no given digit, unless uniqueness or the request needs some.
  bool new_cages = false;
  bool new_dots = false;
  bool new_thermometers = false;
  /// These finish the puzzle, with and without the hidden windows. Rating, effort and technique are those of
  /// a player who knows no others; the difficulty holds for one who knows them all too.
  TechniqueSet allowed = {};
  /// Rating and technique hold both with and without the hidden windows.
  bool for_both = false;
};

struct Generated {
  /// Empty if the cutoff came first. A puzzle that misses the request is never returned.
  std::optional<Grid> puzzle;
  /// The solution of `puzzle`.
  Grid solution;
  /// The clue count nearest to the request among the unique puzzles met that had the requested difficulty,
  /// rating and technique; 0 if there was none.
  int nearest_clue_count = 0;
  /// Those of `puzzle`, if the request was for new regions or figures.
  std::optional<Rules> rules = {};
};

/// The fewest clues in any published puzzle under these rules: 11 for Windoku. Throws std::invalid_argument
/// for Variant::composed; `clue_record` serves any rules.
int fewest_known_clues(Variant variant);

/// Use each Generator from one thread at a time; different Generators are independent.
class Generator {
 public:
  /// Throws std::invalid_argument, with the reason, for rules that have no solution and for a request that
  /// it can tell no puzzle meets. Under Engine::sat, CaDiCaL's blocking-clause check confirms each finished
  /// puzzle, and decides which clues can go unless that takes many trials: for a difficulty, rating, effort
  /// or technique, or a count that removal alone misses, the vector search decides.
  explicit Generator(const Rules& rules = Rules(), const Request& request = {}, Engine engine = Engine::sat);
  Generator(Generator&& other) noexcept;
  Generator& operator=(Generator&& other) noexcept;
  ~Generator();

  /// Puzzle `number` of `seed`. Within one version it depends on nothing else but the rules and the request:
  /// not on the engine, the machine or earlier calls. Different requests draw unrelated grids. A hard request
  /// may run for ever unless there is a cutoff. `on_progress`, if given, is told each new
  /// `nearest_clue_count`.
  Generated generate(std::uint64_t seed, std::uint64_t number = 0, const Cutoff& cutoff = {},
                     const std::function<void(int)>& on_progress = nullptr);

  /// Does part of the work for `count` puzzles of `seed` at once, from number `first` on, in place of any
  /// prepared before. It changes no puzzle. With some hundreds under Engine::hybrid, it about halves the time
  /// of those that `generate` then gives; where it cannot gain, it does nothing.
  void prepare(std::uint64_t seed, std::uint64_t first, std::size_t count, const Cutoff& cutoff = {});

  /// How often this Generator has called CaDiCaL.
  [[nodiscard]] std::uint64_t sat_calls() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace windoku
